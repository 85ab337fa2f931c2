# The zips and the quick tests, on each real system. .ci/run holds all other checks.
name: Systems

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build-and-test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-latest, platform: windows-x64 }
          - { runner: macos-latest, platform: macos-arm64 }
          - { runner: ubuntu-latest, platform: linux-x64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # some tests run earlier releases
          persist-credentials: false
      - uses: astral-sh/setup-uv@v7
      - name: Install the libraries that bpy needs
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes libegl1 libgl1 libgl1-mesa-dri libsm6 libxfixes3 libxi6 \
            libxkbcommon0 libxrender1 libvulkan1 mesa-vulkan-drivers
      - name: Build the zips
        env:
          PLATFORM: ${{ matrix.platform }}
        run: |
          uv run tools/build_extension.py "$PLATFORM"
          uv run tools/build_extension.py "$PLATFORM" --site
      - uses: actions/upload-artifact@v4
        with:
          name: tilesplat-${{ matrix.platform }}
          path: dist/*.zip
      # With CI set, a skipped test fails. These runners have no real scans, and may have no card.
      - name: Run the quick tests
        run: env -u CI uv run pytest
      - name: Install the zip, render, update and restart
        if: ${{ !cancelled() }}
        run: env -u CI uv run pytest -m 'not wine and not gpu' tests/packaging/test_extension.py
