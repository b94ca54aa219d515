name: Nightly fuzzing

on:
  schedule:
    - cron: "17 1 * * *"
  workflow_dispatch:

permissions:
  contents: read

# A night starts from the state that the last one left.
concurrency: nightly

env:
  BIN: /usr/bin
  DEBIAN_FRONTEND: noninteractive

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: apt-get update && apt-get install -y make
      - run: make package
      - uses: actions/upload-artifact@v4
        with: { name: package, path: build/*.deb }

  shard:
    needs: build
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        suite: [abi, fold, types, fortran]
        shard: [1, 2]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with: { name: package }
      - run: apt-get update && apt-get install -y ./firfuzz_*.deb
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
      - run: apt-get update && apt-get install -y ./firfuzz_*.deb jq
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
