#!/bin/bash
# Compares the engines from an empty corpus, on one job and by processor time.
# The first two modes need the target firfuzz-engine-benchmark, and the others
# `make engines` and the plugins of the tests.
#
#   engines.sh BUILD coverage SECONDS     how much of passes/ each one runs
#   engines.sh BUILD faults SECONDS [N]   how soon it reports each (Nth) seeded fault
#   engines.sh BUILD planted SECONDS      the same for the faults of a plugin
#   engines.sh BUILD causes SECONDS       how soon it meets each known cause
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

seconds() { echo "$((spent / 100)).$((spent / 10 % 10))"; }

# Fuzzes until the limit, or until the log matches the pattern $1. `found` gets
# the seconds that this took, and `met` those for each finding.
declare -A met
fuzz() {
  rm -rf "${scratch:?}"/*
  "$bin/firfuzz" fuzz --engine "$2" --suite "$3" "${@:4}" --jobs 1 \
    --seed "${SEED:-1}" --seeds none --out "$scratch/out" >"$scratch/log" 2>&1 &
  found=missed spent=0
  while ((spent < limit)) && [[ $found == missed ]] && sleep 0.1 && [[ -e /proc/$! ]]; do
    spent=0
    add_time $!
    for finding in "$scratch"/out/findings/*; do
      : "${met[$2 $3 ${finding##*/}]:=$(seconds)}"
    done
    [[ -z $1 || ! $(<"$scratch/log") =~ $1 ]] || found=$(seconds)
  done
  kill $! || :
  wait $! || (($? == 1)) || fail "$(cat "$scratch/log")"
}

row() { printf '%-52s %10s %10s %10s\n' "$@"; }

coverage() {
  local program=$bin/firfuzz-$1-$2
  [[ $1 != builtin ]] || program=$bin/firfuzz
  fuzz "" "$1" "$2" --passes "${passes[$2]}" --subject ours --known none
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

# Prints the row $1, with the time that each engine takes to log the pattern $2.
race() {
  local engine times=()
  for engine in "${engines[@]}"; do
    fuzz "$2" "$engine" "${@:3}"
    times+=("$found")
  done
  row "$1" "${times[@]}"
}

faults() {
  local suite fault
  for suite in abi fold; do
    # With no programs to try, it lists each fault as missed.
    for fault in $("$build/bin/firfuzz-faults" --suite "$suite" --programs 0 |
      awk -v n="$stride" '$2 == "MISSED" && NR % n == 0 { print $1 }'); do
      race "$fault" " new [^ ]+ in " "$suite" --passes "${passes[$suite]}" \
        --subject "fault:$fault" --known none
    done
  done
}

planted() {
  local fault
  sed -nE 's/^ *\{"([a-z]+\.[a-z_]+)",.*/\1/p' \
    "$(dirname "$0")/../tests/plugins/PlantedFaults.cpp" | while read -r fault; do
    race "$fault" " new [^ ]+ in upstream: planted[[:print:]]* in $fault" fold \
      --subject upstream --passes "planted{fault=$fault},canonicalize" \
      --load-pass-plugin "$build/tests/plugins/PlantedFaults.so"
  done
}

causes() {
  local suite engine cause times
  for suite in abi fold types passes; do
    for engine in "${engines[@]}"; do fuzz "" "$engine" "$suite"; done
    printf '%s\n' "${!met[@]}" | awk -v suite="$suite" '$2 == suite { print $3 }' |
      sort -u | while read -r cause; do
      times=()
      for engine in "${engines[@]}"; do
        times+=("${met[$engine $suite $cause]:-missed}")
      done
      row "$suite $cause" "${times[@]}"
    done
  done
}

[[ $mode == coverage || $mode == faults ]] || bin=$build/bin
case $mode in
coverage)
  for suite in abi fold; do
    for engine in "${engines[@]}"; do coverage "$engine" "$suite"; done
  done
  ;;
faults | planted | causes)
  row seconds "${engines[@]}"
  "$mode"
  ;;
*) fail "usage: $0 BUILD coverage|faults|planted|causes SECONDS [N]" ;;
esac
