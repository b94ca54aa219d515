#!/bin/sh
# Usage: dump-fir.sh SOURCE.f90 [FLANG OPTION]... > OUT.fir
# Prints the module that Flang hands to its abstract-result pass.
set -eu
source=$1
shift
dumps=$(mktemp -d)
trap 'rm -rf "$dumps"' EXIT

# Flang can only dump after every pass. Without optimisation it adds no alias
# tags, and the pass before abstract-result is boxed-procedure.
flang -S -emit-llvm "$@" "$source" -o /dev/null -module-dir "$dumps" \
  -mmlir --mlir-disable-threading -mmlir --mlir-print-ir-after-all \
  -mmlir --mlir-print-ir-tree-dir="$dumps"
for pass in fir-add-alias-tags boxed-procedure; do
  for dump in "$dumps"/*/*_"$pass".mlir; do
    [ -f "$dump" ] && cat "$dump" && exit
  done
done
echo "Flang left no dump for $source" >&2
exit 1
