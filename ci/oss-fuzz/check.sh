#!/bin/bash
# Tries build.sh without Docker, in DIR: runs it under OSS-Fuzz's variables,
# and then the targets in a bare root. CFLAGS and CXXFLAGS may be given.
set -euo pipefail

fail() {
  echo "$0: $*" >&2
  exit 1
}
(($# == 1)) || fail "usage: $0 DIR"
root=$(realpath "$(dirname "$0")/../..")
dir=$(realpath -m "$1")
"$root/ci/setup.sh" build test

export SRC=$dir/src WORK=$dir/work OUT=$dir/out CC=clang-22 CXX=clang++-22
export SANITIZER=address FUZZING_ENGINE=libfuzzer
export LIB_FUZZING_ENGINE=-fsanitize=fuzzer
flags="-O1 -fno-omit-frame-pointer -gline-tables-only -fsanitize=address"
flags+=" -DFUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION"
flags+=" -fsanitize-address-use-after-scope -fsanitize=fuzzer-no-link"
export CFLAGS=${CFLAGS:-$flags} CXXFLAGS=${CXXFLAGS:-$flags -stdlib=libc++}

rm -rf "$OUT"
mkdir -p "$SRC" "$WORK" "$OUT"
ln -sfn "$root" "$SRC/firfuzz"
"$root/ci/oss-fuzz/build.sh"
"$root/ci/oss-fuzz/run-bare.sh" "$OUT" "$dir/root"
