#!/bin/bash
# Times whole campaigns by the clock, beside a script of stock tools. It needs
# two idle cores.
#
#   campaigns.sh BUILD TIME
set -euo pipefail
bin=$1/bin time=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

script=$("$bin/firfuzz-throughput" --only baseline --count 100 |
  awk '$1 == "baseline" { print 1000 / $2 }')
printf '%-26s %8.1f programs a second\n' script "$script"

row() {
  rm -rf "$work/out"
  { "$bin/firfuzz" fuzz --time "$time" --seed "${SEED:-1}" --out "$work/out" \
    --json "${@:2}" 2>/dev/null || (($? == 1)); } |
    jq -r '"\(.runs / .seconds) \(.mean_ops)"' |
    awk -v name="$1" -v script="$script" '{
      printf "%-26s %8.1f programs a second, of %d ops: %.1f times the script\n",
        name, $1, $2, $1 / script }'
}

cheap=(--suite abi --oracles "verify,abi,interpret")
row "abi, cheap oracles" "${cheap[@]}" --jobs 1
row "the same on two jobs" "${cheap[@]}" --jobs 2
row "abi, every oracle" --suite abi --oracles verify,abi,interpret,smt,native --jobs 1
row types --suite types --jobs 1
