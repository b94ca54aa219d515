#!/bin/bash
# Stands for a maintainer's mlir-opt, whose `canonicalize` has a planted fault.
#
#   patched-opt.sh PLUGIN FAULT ARGUMENT...
plugin=$1 fault=$2
shift 2
exec mlir-opt "--load-pass-plugin=$plugin" \
  "${@/(canonicalize/(planted\{fault=$fault\},canonicalize}"
