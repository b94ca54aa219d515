#!/bin/bash
# Tries build.sh without Docker, in DIR: runs it under OSS-Fuzz's variables,
# moves $OUT, and runs each target from there. CFLAGS and CXXFLAGS may be given.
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

moved=$dir/moved
rm -rf "$OUT" "$moved" "$dir/seeds"
mkdir -p "$SRC" "$WORK" "$OUT"
ln -sfn "$root" "$SRC/firfuzz"
"$root/ci/oss-fuzz/build.sh"
mv "$OUT" "$moved"

for options in "$moved"/*.options; do
  target=${options%.options} name=${target##*/}
  libraries=$(ldd "$target" | grep -E 'lib(LLVM|MLIR|z3|clang)|not found')
  ! grep -vF "=> $moved/" <<<"$libraries" ||
    fail "$name needs these libraries from outside \$OUT"

  seeds=$dir/seeds/$name
  mkdir -p "$seeds"
  (cd "$seeds" && cmake -E tar xf "${target}_seed_corpus.zip")
  # The limits are OSS-Fuzz's. Threads are allowed, and processes are not. The
  # leak checker is one, and does not work under strace; so is the symbolizer.
  ASAN_OPTIONS=detect_leaks=0:symbolize=0 \
    strace -f --seccomp-bpf -o "$dir/calls" -e trace=fork,vfork,clone,clone3 \
    "$target" -runs=0 -seed=1337 -timeout=25 -rss_limit_mb=2560 \
    -artifact_prefix="$dir/" "$seeds" 2>"$dir/$name.log" ||
    fail "$name fails on its seeds: see $dir/$name.log"
  ! grep -E '(fork|clone3?)\(' "$dir/calls" | grep -v CLONE_THREAD ||
    fail "$name starts these processes"
  echo "$name: $(tail -n 1 "$dir/$name.log")"
done
