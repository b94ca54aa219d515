#!/bin/sh
# Usage: verdicts.sh FILE SCRATCH [OPTION]...
# FILE is a diff as for validate-diff.sh, in which the name of each function
# starts with what it must be judged: `wrong` fails, `right` is proved, `some`
# is bounded, and `open` is left undecided. Prints the functions that are not,
# and fails.
out=$2.verdicts
"$(dirname "$0")/validate-diff.sh" "$@" >"$out"
status=0
names=$(sed -nE 's/^[- ]*func.func @((wrong|right|some|open)_[a-z0-9_]*).*/\1/p' "$1")
for name in ${names:?no function is named after its verdict}; do
  case $name in
  wrong*) verdict="wrong-code in @$name " ;;
  right*) verdict="@$name: proved" ;;
  some*) verdict="@$name: bounded" ;;
  *) verdict="@$name: (unknown|tested)" ;;
  esac
  grep -qE "$verdict" "$out" && continue
  echo "expected '$verdict', got: $(grep -E "@${name}[: ]" "$out")"
  status=1
done
exit $status
