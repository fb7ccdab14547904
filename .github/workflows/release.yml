# With changesets waiting, this opens a pull request that versions the engine, the add-in and the site together.
# Merging that pull request publishes and tags the engine, and the Pages workflow deploys the other two.
# There is no npm token: on npmjs.com, name this file as the trusted publisher of @woundbook/engine.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 20
          package-manager-cache: false
      - run: npm test

  release:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      # Trusted publishing needs npm 11.5.1 or later, which comes with Node 24.
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run build
      # Only version 2 of the action reads what version 3 of the CLI has published.
      - uses: changesets/action@v2
        with:
          version-script: npm run release:version
          publish-script: npm run release:publish
