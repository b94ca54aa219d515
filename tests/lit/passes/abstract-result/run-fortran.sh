#!/bin/sh
# Usage: run-fortran.sh SOURCE.f90 -O0|-O2 SCRATCH
# Fails unless the program prints PASS after our pass in both modes, and that
# pass makes no copy that upstream's does not. Prints what `check` says of it.
set -eux
source=$1 level=$2 scratch=$3

# Copies are these ops, and stores of whole arrays, records and descriptors.
count_copies() {
  grep -cE 'fir\.copy|memmove|memcpy|fir\.store .* : !fir\.ref<!fir\.(array|type|box|class)<' "$1" || true
}

"$(dirname "$0")/../../../dump-fir.sh" "$source" "$level" >"$scratch/in.fir"
firfuzz-opt "$scratch/in.fir" --abstract-result -o "$scratch/upstream.fir"
echo "program $(basename "$source") $level"
firfuzz check "$scratch/in.fir" || [ $? = 1 ]
for box in false true; do
  firfuzz-opt "$scratch/in.fir" -o "$scratch/ours.fir" \
    --firfuzz-abstract-result=abstract-result-as-box=$box
  [ "$(count_copies "$scratch/ours.fir")" -le "$(count_copies "$scratch/upstream.fir")" ]
  flang -fc1 -emit-obj -mrelocation-model pic "$level" "$scratch/ours.fir" -o "$scratch/program.o"
  flang "$scratch/program.o" -o "$scratch/program"
  [ "$("$scratch/program")" = PASS ]
done
