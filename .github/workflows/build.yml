name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: cpack --config build/release/CPackConfig.cmake
      - run: packaging/linux/make-tarball
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/release/packages/winning-steps*

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
      - run: packaging/setup test
      - run: packaging/windows/make-installer
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/release/packages/winning-steps*

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      # Qt's own build, because Homebrew's needs the very macOS and processor that it was made on.
      - uses: jurplel/install-qt-action@v4
        with:
          version: 6.8.3
          archives: qtbase qtsvg qttools qtdeclarative
      - run: brew install boost graphviz ninja
      - run: >-
          cmake --preset release -DCMAKE_OSX_DEPLOYMENT_TARGET=13.0 -DCMAKE_OSX_ARCHITECTURES="arm64;x86_64"
          -DBOOST_HEADERS="$(brew --prefix boost)/include"
      - run: cmake --build --preset release && ctest --preset release
      - run: cpack --config build/release/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/release/packages/winning-steps*
