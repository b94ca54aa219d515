name: Nightly fuzzing

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:
    inputs:
      toolchain:
        description: URL of a tar archive with bin/, to test in place of the packaged LLVM
      baseline:
        description: URL of one to compare with, in place of the last good toolchain

permissions:
  contents: read

# A night starts from the state that the last one left.
concurrency: nightly

env:
  BIN: /usr/bin
  DEBIAN_FRONTEND: noninteractive
  TOOLCHAIN_URL: ${{ inputs.toolchain || vars.TOOLCHAIN_URL }}
  BASELINE_URL: ${{ inputs.baseline || vars.BASELINE_URL }}

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y make curl
      - run: make package
      # Once, so that every shard has the same build.
      - run: |
          [ -z "$TOOLCHAIN_URL" ] || curl -fsSL -o build/TOOLCHAIN.tar --url "$TOOLCHAIN_URL"
          [ -z "$BASELINE_URL" ] || curl -fsSL -o build/BASELINE.tar --url "$BASELINE_URL"
      - uses: actions/upload-artifact@v4
        with:
          name: package
          path: |
            build/*.deb
            build/*.tar

  shard:
    needs: build
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        suite: [abi, fold, types, fortran, bindc, arrays, passes]
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: package }
      - run: apt-get update && apt-get install -y ./firfuzz_*.deb xz-utils zstd
      - run: ci/unpack-toolchains.sh >> "$GITHUB_ENV"
      - uses: actions/cache/restore@v4
        with:
          path: nightly/state
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-
      - run: ci/nightly.sh nightly shard ${{ matrix.suite }} ${{ matrix.shard }}
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.suite }}-${{ matrix.shard }}
          path: nightly/shards
          retention-days: 2

  merge:
    needs: [build, shard]
    # A shard that broke does not cost the others their findings.
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: package }
      - run: apt-get update && apt-get install -y ./firfuzz_*.deb jq xz-utils zstd
      - run: ci/unpack-toolchains.sh >> "$GITHUB_ENV"
      - uses: actions/cache/restore@v4
        with:
          path: nightly/state
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nightly-
      - uses: actions/download-artifact@v4
        with: { pattern: shard-*, path: nightly/shards, merge-multiple: true }
      - run: ci/nightly.sh nightly merge
      - if: always()
        uses: actions/cache/save@v4
        with:
          path: nightly/state
          key: nightly-${{ github.run_id }}-${{ github.run_attempt }}
      - if: always()
        uses: actions/upload-artifact@v4
        with: { name: report, path: nightly/report }
