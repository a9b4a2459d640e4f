name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: bash .ci/run

  tests:
    name: tests (${{ matrix.os }}, ${{ matrix.python }} ${{ matrix.flags }})
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: "3.13", flags: --no-neural }
          - { os: ubuntu-24.04, python: "3.13", flags: --lowest --umap }
          - { os: windows-latest, python: "3.12", flags: --neural }
          # The tests load torch and FAISS into one process, which the window never does, and their OpenMPs clash here.
          - { os: macos-latest, python: "3.12", flags: --no-neural }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: bash .ci/packages
      - run: python launch.py ${{ matrix.flags }} --test -n auto --dist loadfile

  pip:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: bash .ci/packages
      - name: Install the wheel, with the newest of everything
        run: |
          python -m pip wheel --no-deps --wheel-dir dist .
          python -m pip install dist/*.whl
      - name: Run it outside the checkout
        working-directory: ${{ runner.temp }}
        run: |
          lexiscope self-test
          lexiscope install-shortcut
          lexiscope install-shortcut --remove

  linux-bundle:
    strategy:
      fail-fast: false
      matrix:
        edition: [standard, neural]
    runs-on: ubuntu-24.04
    # A bundle runs on no older glibc than it was built with. PySide6 needs 2.34, and of the maintained releases of
    # Ubuntu and Debian, 22.04 with its 2.35 is the oldest to have that.
    container:
      image: buildpack-deps:jammy
      options: --privileged # for bwrap and debootstrap
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
        env:
          AGENT_TOOLSDIRECTORY: /opt/python # the Pythons that the runner has cached need its own, newer glibc
      - run: bash .ci/packages --no-browser
      - run: python launch.py ${{ matrix.edition == 'neural' && '--neural' || '' }} --bundle
      - name: Self-test on a Linux with no Python and no X libraries
        run: |
          apt-get install -y -qq bubblewrap debootstrap
          debootstrap --variant=minbase jammy "$RUNNER_TEMP/bare"
          python=$(echo build/python*/bin/python)
          "$python" -m tests.benchmarks.bundle dist/*.tar.gz "$RUNNER_TEMP/bare"
      - uses: actions/upload-artifact@v4
        with:
          name: lexiscope-${{ matrix.edition }}-Linux
          path: dist/lexiscope-*
          compression-level: 0
          if-no-files-found: error

  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
        edition: [standard, neural]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Get NSIS, without which the build makes no installer
        if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python launch.py ${{ matrix.edition == 'neural' && '--neural' || '' }} --bundle
      - name: Install and self-test on Windows
        if: runner.os == 'Windows'
        env:
          MSYS2_ARG_CONV_EXCL: /S # which bash would take for a path
        run: |
          dist/lexiscope-*-setup.exe /S
          cd "$LOCALAPPDATA/Programs/Lexiscope"
          ./lexiscope-cli.exe self-test
          ./Lexiscope.exe self-test train window
      - name: Self-test on macOS
        if: runner.os == 'macOS'
        run: dist/${{ matrix.edition }}/Lexiscope-*/Lexiscope.app/Contents/MacOS/Lexiscope self-test
      - uses: actions/upload-artifact@v4
        with:
          name: lexiscope-${{ matrix.edition }}-${{ runner.os }}
          path: dist/lexiscope-*.zip
          compression-level: 0
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: runner.os == 'Windows'
        with:
          name: lexiscope-${{ matrix.edition }}-Windows-installer
          path: dist/lexiscope-*-setup.exe
          compression-level: 0
          if-no-files-found: error
