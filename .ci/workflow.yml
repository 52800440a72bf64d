# To run this on GitHub, copy it to .github/workflows/coinbag.yml.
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
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - name: Test and lint
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        # Without CI, a test that needs one of Linux's programs is skipped, with its reason.
        run: CI='' uv run --extra test pytest
      - name: Bundle
        run: uv run --with pyinstaller .ci/bundle.py "$RUNNER_TEMP/download"
      - name: Try the download
        working-directory: ${{ runner.temp }}
        run: |
          unzip -q download/*.zip
          coinbag/coinbag export lesson.pdf --from lesson --worksheet --lang zh
          coinbag/coinbag score "$GITHUB_WORKSPACE/assets/examples/synthetic-rain.csv"
      - uses: actions/upload-artifact@v4
        with:
          name: coinbag-${{ runner.os }}
          path: ${{ runner.temp }}/download/*.zip
          if-no-files-found: error
