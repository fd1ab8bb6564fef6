name: Build, test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: debian
          path: build/release/rackoner_*.deb

  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4
        with:
          # Earlier ones link the framework AGL, which current macOS lacks (QTBUG-137687).
          version: 6.9.3
          modules: qtcharts
          cache: true
      - name: Fetch QCustomPlot
        run: |
          mkdir build
          curl --fail --location https://www.qcustomplot.com/release/2.1.1/QCustomPlot-source.tar.gz | tar -xzC build

      - if: runner.os == 'Windows'
        uses: ilammy/msvc-dev-cmd@v1
      - if: runner.os == 'Windows'
        name: Install the libraries on Windows
        run: |
          choco install --no-progress nsis ninja
          vcpkg install --triplet x64-windows nlohmann-json zlib libarchive 'poppler[glib]' libxlsxwriter pkgconf
          vcpkg=$(cygpath --mixed "$VCPKG_INSTALLATION_ROOT")
          {
            echo "CMAKE_TOOLCHAIN_FILE=$vcpkg/scripts/buildsystems/vcpkg.cmake"
            echo "PKG_CONFIG=$vcpkg/installed/x64-windows/tools/pkgconf/pkgconf.exe"
            echo "CXX=cl"
          } >> "$GITHUB_ENV"
      - if: runner.os == 'macOS'
        name: Install the libraries on macOS
        run: brew install ninja pkgconf nlohmann-json libarchive poppler libxlsxwriter

      - name: Build
        run: |
          cmake --preset release -D RACKONER_QCUSTOMPLOT_SOURCE="$GITHUB_WORKSPACE/build/qcustomplot-source" \
            -D RACKONER_HOMEPAGE="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" -D X_VCPKG_APPLOCAL_DEPS_INSTALL=ON
          cmake --build --preset release
      # The suites that read exports back need LibreOffice and Poppler's tools, and run on Debian.
      - name: Test
        run: ctest --preset release --parallel 2 --label-exclude readers
      - name: Package
        run: cd build/release && cpack
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: build/release/Rackoner-*
