packages:
  - packages/*
  - apps/*
allowBuilds:
  node: true
  protobufjs: false
  esbuild: false
updateNotifier: false
verifyDepsBeforeRun: false
overrides:
  # Some 400 packages, which serve only the JSON manifest. Ours is XML.
  office-addin-dev-settings>@microsoft/m365agentstoolkit-cli: '-'
