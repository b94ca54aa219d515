#!/bin/sh
# Writes to FILE an input of the abi suite on which upstream fails, so that no
# test depends on what the generator makes of certain bytes.
for n in $(seq 100); do
  seq "$n" 9999 | gzip | tail -c 2048 >"$1"
  firfuzz replay "$1" --suite abi >/dev/null
  [ $? = 1 ] && exit 0
done
exit 1
