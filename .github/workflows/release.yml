# With changesets waiting, this opens a pull request that versions the engine, the add-in and the site together.
# Merging that pull request publishes and tags the engine, and the Pages workflow deploys the other two.
# There is no npm token. npm trusts this file by its name, once the first release's steps in docs/contributing.md are done.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions: {}

jobs:
  check:
    uses: ./.github/workflows/ci.yml
    permissions:
      contents: read

  release:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pull-requests: write
      id-token: write
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run pnpm -- install
      - name: Name this repository in the package, since provenance must match it
        working-directory: packages/engine
        run: >-
          npm pkg set repository.type=git repository.directory=packages/engine
          "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      # Only version 2 of the action reads what version 3 of the CLI has published.
      - uses: changesets/action@v2
        with:
          version-script: npm run release:version
          publish-script: npm run release:publish
