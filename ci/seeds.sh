#!/bin/bash
# Replaces corpus/seeds with the inputs of a campaign that cover the most.
set -euo pipefail

# Every campaign starts by giving each seed the costly oracles, so few are kept.
most=24
root=$(realpath "$(dirname "$0")/..")
: "${BIN:=$root/build/bin}"
campaign=${1:?usage: $0 CAMPAIGN}
[[ -x $BIN/firfuzz-libfuzzer-abi ]] || {
  echo "$0: there are no fuzz targets in $BIN: run 'make engines'" >&2
  exit 2
}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for target in "$BIN"/firfuzz-libfuzzer-*; do
  suite=${target##*-}
  mkdir "$scratch/$suite"
  FIRFUZZ_KNOWN=all "$target" -set_cover_merge=1 -verbosity=2 \
    -artifact_prefix="$scratch/" "$scratch/$suite" "$campaign/corpus/$suite" \
    2>"$scratch/log"
  # The cover is written in the order in which it is chosen, the best first.
  mapfile -t cover < <(sed -n 's/^Written [0-9]* bytes to //p' "$scratch/log")
  echo "$suite: ${#cover[@]} inputs cover the corpus"
  ((${#cover[@]}))
  seeds=$root/corpus/seeds/$suite
  rm -rf "$seeds"
  mkdir -p "$seeds"
  cp "${cover[@]:0:most}" "$seeds"
done
