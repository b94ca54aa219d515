#!/bin/bash
# Runs a command with only the programs on PATH that Flang and firfuzz need.
set -euo pipefail

mkdir -p few-programs
for program in env prlimit ld firfuzz flang flang-new-19; do
  if path=$(command -v "$program"); then
    ln -sf "$path" few-programs/
  fi
done
PATH=$PWD/few-programs exec "$@"
