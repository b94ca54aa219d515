#!/bin/sh
# A test for reduce: the program still has a float in hexadecimal.
grep -q "0x.* : f128" "$1"
