# Builds the standalone site and publishes it to GitHub Pages. See docs/web.md.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  # Apart from the site, so that it can be downloaded even where Pages is not turned on.
  runtime:
    runs-on: ubuntu-latest
    container: debian:12 # the recipe takes SDL's sources from Debian's apt
    steps:
      - name: Install system packages
        run: |
          apt-get update -qq
          apt-get install -qq --no-install-recommends bzip2 ca-certificates git make xz-utils zstd
      - uses: actions/checkout@v6
      - id: cache
        uses: actions/cache@v5
        with:
          path: runtime
          key: runtime-${{ hashFiles('tools/web/build-runtime.sh') }}
      - if: steps.cache.outputs.cache-hit != 'true'
        uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Compile the runtime
        if: steps.cache.outputs.cache-hit != 'true'
        run: bash tools/web/build-runtime.sh runtime /tmp/work
      - uses: actions/upload-artifact@v7
        with:
          name: runtime
          path: runtime

  site:
    needs: runtime
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v8
        with:
          name: runtime
          path: build/runtime
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build the site
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
        run: |
          pip install ".[web]"
          python build_web.py --standalone --runtime build/runtime --address "$ADDRESS"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web
      - uses: actions/upload-artifact@v7
        with:
          name: site
          path: build/web

  publish:
    needs: site
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
