#!/bin/bash
# Compares the engines from an empty corpus, on one job and by processor time.
# Build the target firfuzz-engine-benchmark first.
#
#   engines.sh BUILD coverage SECONDS     how much of passes/ each one runs
#   engines.sh BUILD faults SECONDS [N]   how soon it reports each (Nth) fault
set -euo pipefail
shopt -s nullglob
build=$1 mode=$2 limit=$(($3 * 100)) stride=${4:-1}
bin=$build/benchmarks/engines engines=(builtin libfuzzer afl)
declare -A passes=([abi]="" [fold]=fold) sources=([abi]=abstract-result [fold]=fold)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export LLVM_PROFILE_FILE=$scratch/profile/%c%m.profraw

fail() {
  echo "$*" >&2
  exit 2
}

# Adds to `spent` the hundredths of a second of a process and all below it.
add_time() {
  local stat children=() child
  read -ra stat <"/proc/$1/stat" || return 0
  spent=$((spent + stat[13] + stat[14] + stat[15] + stat[16]))
  read -ra children <"/proc/$1/task/$1/children" || :
  for child in "${children[@]}"; do add_time "$child"; done
} 2>/dev/null

# Fuzzes until the limit or the first finding, which it leaves in `found`.
fuzz() {
  rm -rf "${scratch:?}"/*
  "$bin/firfuzz" fuzz --engine "$1" --suite "$2" --passes "${passes[$2]}" \
    --subject "$3" --jobs 1 --seed "${SEED:-1}" --seeds none --known none \
    --out "$scratch/out" >"$scratch/log" 2>&1 &
  found=() spent=0
  while ((spent < limit && !${#found[@]})) && sleep 0.1 && [[ -e /proc/$! ]]; do
    spent=0
    add_time $!
    [[ $mode == coverage ]] || found=("$scratch"/out/findings/*)
  done
  kill $! || :
  wait $! || (($? == 1)) || fail "$(cat "$scratch/log")"
}

coverage() {
  local program=$bin/firfuzz-$1-$2
  [[ $1 != builtin ]] || program=$bin/firfuzz
  fuzz "$1" "$2" ours
  llvm-profdata merge "$scratch"/profile/* -o "$scratch/counts"
  printf '%-5s %-10s %7d programs, ' "$2" "$1" \
    "$(jq .runs "$scratch/out/summary.json")"
  llvm-cov export --summary-only "$program" --instr-profile "$scratch/counts" |
    jq -r --arg folder "/passes/${sources[$2]}/" '
      [.data[0].files[] | select(.filename | contains($folder)).summary] as $all
      | ["lines", "branches"]
      | map(. as $unit | [$all[][$unit]]
            | "\(map(.covered) | add) of \(map(.count) | add) \($unit)")
      | join(", ")'
}

faults() {
  local suite fault engine
  printf '%-32s %10s %10s %10s\n' seconds "${engines[@]}"
  for suite in abi fold; do
    # With no programs to try, it lists each fault as missed.
    for fault in $("$build/bin/firfuzz-faults" --suite "$suite" --programs 0 |
      awk -v n="$stride" '$2 == "MISSED" && NR % n == 0 { print $1 }'); do
      printf '%-32s' "$fault"
      for engine in "${engines[@]}"; do
        fuzz "$engine" "$suite" "fault:$fault"
        ((${#found[@]})) && printf ' %8d.%d' $((spent / 100)) $((spent / 10 % 10)) ||
          printf ' %10s' missed
      done
      echo
    done
  done
}

case $mode in
coverage)
  for suite in abi fold; do
    for engine in "${engines[@]}"; do coverage "$engine" "$suite"; done
  done
  ;;
faults) faults ;;
*) fail "usage: $0 BUILD coverage|faults SECONDS [N]" ;;
esac
