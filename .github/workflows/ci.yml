name: CI

on:
  pull_request:
  # The Release workflow runs this for each push to main.
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, whose packages the browsers come from.
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v7
      # The runner's user owns the checkout and the home folder, which git and Firefox refuse as root.
      - run: |
          export HOME=/root
          chown -R root: .
          bash .ci/run
