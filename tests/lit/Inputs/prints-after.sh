#!/bin/sh
# Stands in for fir-opt. Whatever its passes, it turns a module with functions
# into the file `after` of the current folder.
for input; do :; done
if grep -qs func.func -- "$input"; then cat after; else echo 'module {}'; fi
