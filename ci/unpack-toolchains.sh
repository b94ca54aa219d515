#!/bin/bash
# Unpacks TOOLCHAIN.tar and BASELINE.tar, where they exist, and prints the
# variables that give them to nightly.sh. An archive may be compressed, and has
# one folder at its top, as LLVM's releases do.
set -euo pipefail

for name in TOOLCHAIN BASELINE; do
  [[ -f $name.tar ]] || continue
  mkdir "$name"
  tar -xf "$name.tar" -C "$name" --strip-components=1
  echo "$name=$PWD/$name"
done
