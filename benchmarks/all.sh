#!/bin/bash
# Measures each target of speed. `make bench` builds what it needs, and runs it.
# Campaigns are timed by the clock, and so need two idle cores.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
export PATH=$root/build/bin:$PATH
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

firfuzz-throughput

echo
for source in "$root"/tests/lit/Inputs/fortran/*.f90; do
  "$root/tests/dump-fir.sh" "$source" >"$(basename "$source" .f90).fir"
done
firfuzz-pass-speed ./*.fir

echo
"$root/benchmarks/campaigns.sh" "$root/build" 2m

echo
"$root/benchmarks/reduce-real-module.sh" scaling 1
