name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  regenerate:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      # Without git, checkout unpacks an archive and there is nothing to compare the summary with.
      - name: Install git
        run: apt-get update -qq && apt-get install -qq --no-install-recommends ca-certificates git
      - uses: actions/checkout@v6
      - name: Lint, test and build everything
        run: |
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
          bash .ci/run
      - name: Upload the report and the hex
        uses: actions/upload-artifact@v6
        with:
          name: results
          path: |
            results/
            report.html
          if-no-files-found: error
