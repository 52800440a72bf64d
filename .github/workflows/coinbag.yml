name: Test and bundle

on: [push, pull_request, workflow_dispatch]

permissions:
  contents: read

jobs:
  test-and-bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux download runs only where the C library is at least as recent as its builder's.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - uses: astral-sh/setup-uv@v7
        with:
          python-version: "3.11"
      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        # Without CI, a test that needs one of Linux's programs is skipped, with its reason.
        run: CI='' uv run --extra test pytest -n auto
      - name: Build the download, and try it
        run: $SCREEN uv run --with pyinstaller .ci/bundle.py "$RUNNER_TEMP/download"
        env:
          SCREEN: ${{ runner.os == 'Linux' && 'xvfb-run -a' || '' }}
      - uses: actions/upload-artifact@v7
        with:
          name: coinbag-${{ runner.os }}
          path: ${{ runner.temp }}/download/*.zip
          if-no-files-found: error
