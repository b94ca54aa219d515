#!/bin/bash
# Plants each fault of tests/plugins/PlantedFaults.cpp, and fuzzes until it is
# reported and a little longer. Prints when that was, and how many findings were
# new. Odd faults are in a plugin's pass, and even ones in an outside mlir-opt.
#
#   planted-faults.sh BUILD SECONDS [--focus] [FAULT...]
set -euo pipefail
root=$(realpath "$(dirname "$0")/..") build=$(realpath "$1") seconds=$2
shift 2
focus=
[[ ${1:-} != --focus ]] || { focus=$1 && shift; }
plugin=$build/tests/plugins/PlantedFaults.so
mapfile -t faults < <(sed -nE 's/^ *\{"([a-z]+\.[a-z_]+)",.*/\1/p' \
  "$root/tests/plugins/PlantedFaults.cpp")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

printf '%-26s %-8s %8s %4s  %s\n' FAULT IN SECONDS NEW TITLES
for number in "${!faults[@]}"; do
  fault=${faults[number]} out=$work/$number
  [[ $# == 0 || " $* " == *" $fault "* ]] || continue
  if ((number % 2)); then
    place=plugin
    options=(--load-pass-plugin "$plugin" --subject upstream
      --passes "planted{fault=$fault},canonicalize")
  else
    place=wrapper
    options=(--subject "$root/tests/plugins/patched-opt.sh $plugin $fault")
  fi
  [[ -z $focus ]] || options+=(--focus "$fault")
  "$build/bin/firfuzz" fuzz --suite fold --seed "${SEED:-1}" --jobs "${JOBS:-1}" \
    --time "$seconds" --out "$out" "${options[@]}" &>"$out.log" &
  start=$SECONDS found=-
  while kill -0 $! 2>/dev/null && [[ $found == - ]]; do
    sleep 0.2
    ! grep -q " new .* in $fault\b" "$out.log" || found=$((SECONDS - start))
  done
  # A second report of the same fault would come soon after the first.
  [[ $found == - ]] || { sleep "${AFTER:-5}" && kill $! 2>/dev/null; } || :
  wait $! || :
  printf '%-26s %-8s %8s ' "$fault" $place "$found"
  jq -r '[.findings[] | select(.status == "new") | .title] |
    "   \(length)  \(join("; "))"' "$out/summary.json"
done
