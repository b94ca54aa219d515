#!/bin/sh
# Usage: hlfir-faults.sh INPUT PASS < FAULTS
# Runs a pass, and writes its output to PASS.mlir. That has to be accepted. Each
# line of FAULTS names a procedure, and has a sed script that must break it.
set -e
input=$1 output=${2%%=*}.mlir
fir-opt "--$2" "$input" -o "$output"
firfuzz validate "$input" "$output" --oracles verify,interpret
status=0
while read -r name script; do
  sed -E "/func.func @_QMvictimsP$name\\(/,/^  }/{$script}" "$output" >faulty.mlir
  firfuzz validate "$input" faulty.mlir --function "_QMvictimsP$name" \
    --oracles verify,interpret,smt >verdict.txt || true
  grep -q "wrong-code in @_QMvictimsP$name" verdict.txt && continue
  echo "not caught: $name $script"
  cat verdict.txt
  status=1
done
exit $status
