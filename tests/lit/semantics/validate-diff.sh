#!/bin/sh
# Usage: validate-diff.sh FILE SCRATCH [OPTION]...
# FILE is two modules in one: a line that starts with `-` is in the input alone,
# and one that starts with `+` in the output alone. Prints a line a function.
file=$1 scratch=$2
shift 2
sed -e 's/^+.*//' -e 's/^-/ /' "$file" >"$scratch.before"
sed -e 's/^-.*//' -e 's/^+/ /' "$file" >"$scratch.after"
firfuzz validate "$scratch.before" "$scratch.after" "$@" | sed -z 's/\n    */ | /g'
