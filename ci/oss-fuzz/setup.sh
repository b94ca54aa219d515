#!/bin/bash
# Prepares OSS-Fuzz's image. Its Ubuntu has no LLVM 22, so the packages come
# from the LLVM project's own repository.
set -euo pipefail

curl -fsSL https://apt.llvm.org/llvm-snapshot.gpg.key \
  -o /etc/apt/trusted.gpg.d/llvm.asc
echo "deb https://apt.llvm.org/noble/ llvm-toolchain-noble-22 main" \
  >/etc/apt/sources.list.d/llvm.list
"$(dirname "$0")/../setup.sh" build
