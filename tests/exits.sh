#!/bin/sh
# Usage: exits.sh STATUS COMMAND...
expected=$1
shift
"$@"
actual=$?
[ "$actual" = "$expected" ] && exit 0
echo "expected exit status $expected, got $actual" >&2
exit 1
