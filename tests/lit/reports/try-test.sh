#!/bin/bash
# Checks the lit test of each witness, given by its folder: it fails now, and it
# passes on a right output.
set -euo pipefail

# What a toolchain without the bug would hand to FileCheck.
rightOutput() {
  if [[ -f expected.mlir ]]; then
    # Nothing in a nested module is run, so only its signatures are judged.
    local oracles=()
    ! grep -q gpu.module reduced.mlir || oracles=(--oracles 'verify,abi')
    # No oracle of IR knows a target's convention, so that output only verifies.
    [[ $command != *--target-rewrite* ]] || oracles=(--oracles verify)
    # Nor can one judge an input that frees its argument.
    [[ $command != *--expand-realloc* ]] || oracles=(--oracles verify)
    firfuzz validate "${oracles[@]}" test.mlir expected.mlir >&2
    ${command%% %s*} expected.mlir
  elif [[ $command == *mlir-runner* ]]; then
    firfuzz run test.mlir --entry main
  else
    # The LLVM IR of tco, with its one wrong word put right.
    tco test.mlir | sed -E 's/sitofp/uitofp/; s/i64 16, i1/i64 32, i1/
      s/ptr byval[^,]* (%[0-9]+)\)/i32 \1)/'
  fi
}

for folder; do
  echo "$folder"
  (
    cd "$folder"
    command=$(sed -n '1s|// RUN: \(.*\) . FileCheck %s$|\1|p' test.mlir)
    # The tool may fail, but only on account of the program.
    {
      bash -o pipefail -c "${command//%s/test.mlir}" ||
        bash -o pipefail -c "${command//%s//dev/null}" >&2
    } | not FileCheck test.mlir 2>/dev/null
    rightOutput | FileCheck test.mlir
  )
done
