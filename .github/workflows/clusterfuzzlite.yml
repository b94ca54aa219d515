name: ClusterFuzzLite

on:
  pull_request:
    paths: ['**.cpp', '**.h']

permissions:
  contents: read

jobs:
  code-change:
    runs-on: ubuntu-latest
    steps:
      # The next step reads the release of Ubuntu from project.yaml here.
      - uses: actions/checkout@v4
      - uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: address
          github-token: ${{ secrets.GITHUB_TOKEN }}
      - uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          mode: code-change
          sanitizer: address
          fuzz-seconds: 600
          github-token: ${{ secrets.GITHUB_TOKEN }}
