#!/bin/bash
# Builds the fuzz targets into $OUT, for OSS-Fuzz and ClusterFuzzLite.
set -euo pipefail
cd "$SRC/firfuzz"

# Packaged LLVM and Z3 use libstdc++, which is Clang's default. The build adds
# coverage where it helps: in the oracles it would only distract the engine.
flags=()
for flag in $CXXFLAGS; do
  [[ $flag == -stdlib=libc++ || $flag == -fsanitize=fuzzer-no-link ]] ||
    flags+=("$flag")
done

# Only $OUT ships, and it is moved. Unlike DT_RUNPATH, the older DT_RPATH also
# holds for what the libraries themselves need.
# shellcheck disable=SC2016
cmake --preset sanitize -B "$WORK/build" \
  -DCMAKE_PREFIX_PATH=/usr/lib/llvm-22 -DCMAKE_CXX_FLAGS="${flags[*]}" \
  -DCMAKE_COMPILE_WARNING_AS_ERROR=OFF -DFIRFUZZ_TESTS=OFF \
  -DFIRFUZZ_LIBFUZZER="$LIB_FUZZING_ENGINE" -DFIRFUZZ_KNOWN=known \
  -DCMAKE_INSTALL_BINDIR=. -DCMAKE_INSTALL_RPATH='$ORIGIN/lib' \
  -DCMAKE_INSTALL_RPATH_USE_LINK_PATH=OFF \
  -DCMAKE_EXE_LINKER_FLAGS='-fuse-ld=lld -Wl,--disable-new-dtags'
cmake --build "$WORK/build" --target firfuzz-libfuzzer
cmake --install "$WORK/build" --component libfuzzer --prefix "$OUT"

mkdir -p "$OUT/lib"
cp -r corpus/known "$OUT"
for target in "$WORK"/build/bin/firfuzz-libfuzzer-*; do
  name=${target##*/}
  # Every library but those of glibc, which must match the machine's loader.
  ldd "$target" |
    awk '$2 == "=>" && $1 !~ /^lib(c|m|dl|rt|pthread|resolv)\.so/ { print $3 }' |
    xargs cp -uLt "$OUT/lib"
  (cd "corpus/seeds/${name##*-}" &&
    cmake -E tar cf "$OUT/${name}_seed_corpus.zip" --format=zip -- *)
  # Short inputs are dull programs. 2048 bytes give one of full size.
  printf '[libfuzzer]\nmax_len = 2048\nlen_control = 0\n' >"$OUT/$name.options"
done
