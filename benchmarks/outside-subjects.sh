#!/bin/bash
# Runs the same campaign on the linked LLVM and on its packaged tools, and prints
# how many programs each judged and what it found to be new.
#
#   outside-subjects.sh BUILD TIME
set -euo pipefail
firfuzz=$1/bin/firfuzz time=$2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for pair in fold:mlir-opt-22 abi:fir-opt-22; do
  suite=${pair%:*} tool=${pair#*:}
  for subject in upstream "$tool"; do
    "$firfuzz" fuzz --suite "$suite" --subject "$subject" --time "$time" --jobs 1 \
      --seed "${SEED:-1}" --out "$work/$suite-$subject" --json \
      >"$work/$subject.json" 2>/dev/null || (($? == 1))
  done
  jq -rs --arg suite "$suite" --arg tool "$tool" '
    def new: [.findings[] | select(.status == "new") | .title];
    "\($suite): linked \(.[0].runs), \($tool) \(.[1].runs), ratio \(
      .[1].runs / .[0].runs * 100 | round / 100)",
    "  new when linked: \(.[0] | new)", "  new in the tool: \(.[1] | new)"' \
    "$work/upstream.json" "$work/$tool.json"
done
