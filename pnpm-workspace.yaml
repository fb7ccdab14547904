packages:
  - packages/*
  - apps/*
allowBuilds:
  node: true
  protobufjs: false
  esbuild: false
updateNotifier: false
verifyDepsBeforeRun: false
