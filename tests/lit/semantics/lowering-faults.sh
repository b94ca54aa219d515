#!/bin/bash
# Usage: lowering-faults.sh SCRIPT FORTRAN
# Takes FORTRAN through the passes that these lines of SCRIPT name, in the
# current folder:
#
#   FLANG FLAG...      starts anew, with the FIR that Flang emits
#   APPLY OPTION       runs a pass of fir-opt
#   JUDGE OPTION       the same, and no symbol may fail or be unknown
#   FAULT NAME EDIT    sed edits the procedure NAME in that output, which must
#                      then be wrong code
#
# Prints the lines that do not hold, and fails.
script=$1 fortran=$2 status=0
validate() {
  firfuzz validate before.mlir "$@" --oracles verify,abi,interpret,smt \
    --timeout none --max-paths 16 --solver-limit 300000 >verdict.txt
}
complain() {
  echo "$verb $rest: $1"
  grep -vE ': (proved|bounded|tested)' verdict.txt
  status=1
}
while read -r verb rest; do
  case $verb in
  FLANG)
    read -ra flags <<<"$rest"
    flang -fc1 -emit-fir "${flags[@]}" "$fortran" -o after.mlir || exit
    ;;
  APPLY | JUDGE)
    mv after.mlir before.mlir
    fir-opt "--$rest" before.mlir -o after.mlir || exit
    [ "$verb" = APPLY ] && continue
    if ! validate after.mlir || grep -q ': unknown' verdict.txt; then
      complain "the right output is not passed"
    fi
    ;;
  FAULT)
    read -r name edit <<<"$rest"
    sed -E "/^  [a-z].* @_QM[A-Za-z]*P$name\\(/,/^  \\}/{$edit}" after.mlir >faulty.mlir
    validate faulty.mlir --function "$name"
    grep -q "wrong-code in @.*$name " verdict.txt || complain "it is not caught"
    ;;
  esac
done <"$script"
exit $status
