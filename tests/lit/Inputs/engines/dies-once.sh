#!/bin/sh
# A fuzz target whose first instance dies in the middle of an input.
real=$(dirname "$0")/real
[ -e "$real.died" ] && exec "$real" "$@"
touch "$real.died"
printf 'x' >"$FIRFUZZ_EXCHANGE/attempts/$$"
kill -KILL $$
