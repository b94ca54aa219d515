#!/bin/bash
# Fuzzes every suite, and other passes of Flang's pipeline, into FOLDER/all.
# Exits with 1 if anything is found that is not in corpus/known.
#
#   ci/survey.sh FOLDER [TIME-FOR-EACH] [OPTION-OF-FUZZ...]
set -euo pipefail
firfuzz=${FIRFUZZ:-$(dirname "$0")/../build/bin/firfuzz}
folder=${1:?usage: $0 FOLDER [TIME-FOR-EACH] [OPTION-OF-FUZZ...]}
time=${2:-20m}
options=("${@:3}")

fuzz() {
  "$firfuzz" fuzz --time "$time" --out "$folder/parts/$1" "${@:2}" "${options[@]}" ||
    (($? == 1)) || exit 2
}

for suite in abi fold types fortran bindc arrays passes; do
  fuzz "$suite" --suite "$suite"
done
for pass in sccp cse mem2reg cfg-conversion loop-invariant-code-motion inline codegen; do
  fuzz "$pass" --suite abi --suite fold --passes "$pass"
done
"$firfuzz" merge "$folder"/parts/* --out "$folder/all"
! grep -q '"status": "new"' "$folder/all/summary.json"
