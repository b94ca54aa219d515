#!/bin/bash
# Installs the packages of the named groups that are missing.
set -euo pipefail

declare -A groups=(
  [build]="flang-22 libflang-22-dev libmlir-22-dev mlir-22-tools llvm-22-dev
    llvm-22-tools clang-22 lld-22 libclang-22-dev libclang-cpp22-dev
    libclang-rt-22-dev libz3-dev libcli11-dev libgtest-dev libgmock-dev
    libbenchmark-dev libzstd-dev zlib1g-dev cmake ninja-build pkg-config
    gfortran afl++ jq qemu-user"
  [test]="flang-19 flang-16 mlir-19-tools mlir-16-tools strace"
  [package]="dpkg-dev file"
  [benchmarks]="cvise time"
  [lint]="clang-format-22 clang-tidy-22 shellcheck git"
)

# Debian has no actionlint, so that one comes from conda-forge.
if [[ " $* " == *" lint "* ]] && ! command -v actionlint >/dev/null; then
  command -v micromamba >/dev/null || {
    echo "$0: put actionlint on the PATH, or micromamba to install it" >&2
    exit 1
  }
  micromamba create -qy -p "$(realpath -m "$(dirname "$0")/../build/actionlint")" \
    -c conda-forge actionlint
fi

missing=()
for group; do
  for package in ${groups[$group]}; do
    status=$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) || :
    [[ $status == installed ]] || missing+=("$package")
  done
done
((${#missing[@]})) || exit 0

as_root=()
((EUID == 0)) || as_root=(sudo)
"${as_root[@]}" apt-get update
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
  apt-get install -y --no-install-recommends "${missing[@]}"
