# Regenerates the results at each push, and publishes those of the default branch.
# Under the repository's Settings, Pages, choose GitHub Actions as the source.
# A Pages site is usually public even where its repository is not, and the report shows your words
# and captures.
name: Results

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  regenerate:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with:
          submodules: true
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/cache@v5
        with:
          path: |
            results
            .snakemake/metadata
            ~/.cache/wordkiln
          key: wordkiln-${{ github.sha }}
          restore-keys: wordkiln-
      - name: Install wordkiln
        run: |
          FETCH
          pip install ./vendor/wordkiln -c vendor/wordkiln/envs/requirements.txt
      - name: Regenerate
        run: |
          wordkiln run
          if [ -f results/firmware.hex ]; then wordkiln run play; fi
      - name: Gather the site
        run: |
          cp -R results _site
          rm -rf _site/edited _site/receipts _site/downloads
      - uses: actions/upload-pages-artifact@v4

  publish:
    needs: regenerate
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
