#!/bin/bash
# Measures each target of speed. `make bench` builds what it needs, and runs it.
# The scaling with --jobs is by the clock, and so needs two idle cores.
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
for jobs in 1 2; do
  command time -qo "seconds-$jobs" -f %e firfuzz fuzz --suite abi --runs 10000 \
    --seed 1 --jobs "$jobs" --oracles verify,abi,interpret --out "campaign-$jobs" \
    >/dev/null 2>&1 || (($? == 1))
done
paste seconds-1 seconds-2 |
  awk '{ printf "10,000 runs: %s s with one job, %s s with two (%.2f times)\n", $1, $2, $1 / $2 }'

echo
"$root/benchmarks/reduce-real-module.sh" scaling 1
