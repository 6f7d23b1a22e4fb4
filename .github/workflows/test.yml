name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # The linters, both ways to install, the site and every test.
  everything:
    runs-on: ubuntu-latest
    container: python:3.13-trixie # Debian has each browser and WebKit's driver as plain packages
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: output/site

  systems:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-latest, python: "3.11" }
          - { system: ubuntu-latest, python: "3.14" }
          - { system: windows-latest, python: "3.13" }
          - { system: macos-latest, python: "3.13" }
          - { system: macos-15-intel, python: "3.13" }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
      - run: python -m pip install --editable ".[all,dev]"
      - name: Build both kits, in the system's own text encoding
        run: PYTHONUTF8=0 fitspress build --format pdf,svg,dxf,stl
      # Outside CI, a test that needs a browser or LibreOffice is skipped where that is missing.
      - run: env -u CI python -m pytest -n auto --dist loadfile

  pages:
    needs: everything
    if: github.ref == 'refs/heads/main' && github.event_name != 'pull_request'
    permissions:
      pages: write
      id-token: write
    uses: ./.github/workflows/pages.yml
