#!/bin/bash
# Judges every pass of Flang on a folder of Fortran. Prints the failures, the
# table by pass, and how much longer judging takes than compiling.
#
#   flang-pipeline.sh FOLDER [OPTION...]
#
# The options go to `firfuzz check`. FFLAGS is -O2 unless it is set.
set -euo pipefail
firfuzz=${FIRFUZZ:-$(dirname "$0")/../build/bin/firfuzz}
flags=${FFLAGS:--O2}
mapfile -t files < <(find "$(realpath "$1")" -iregex '.*\.f\(90\|95\|03\|08\)?' | sort)
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Adds the processor time of a command to a file.
timed() { command time -qao "$work/$1" -f '%U %S %M' "${@:2}"; }

# A file that needs another's module fails, and is tried again in the next round.
left=("${files[@]}")
while ((${#left[@]})); do
  failed=()
  for file in "${left[@]}"; do
    rm -f "$work/one"
    # shellcheck disable=SC2086
    if timed one flang-22 $flags -c "$file" -J "$work" -o "$work/file.o" 2>/dev/null; then
      cat "$work/one" >>"$work/compile"
    else
      failed+=("$file")
    fi
  done
  ((${#failed[@]} < ${#left[@]})) || break
  left=("${failed[@]}")
done

timed judge "$firfuzz" check "${files[@]}" --passes flang --fflags "$flags" "$@" \
  >"$work/report" || true
grep -E '^[^ ].*: failed|^  [a-z-]+ (in @[^ ]* )?after ' "$work/report" || true
sed -n '/^pass /,$p' "$work/report"
awk -v files=${#files[@]} '
  { seconds[FILENAME ~ /judge$/] += $1 + $2; kilobytes = $3 }
  END {
    printf "\n%d files: %.1f s to compile, %.1f s and %d MB to judge: %.1f times\n",
      files, seconds[0], seconds[1], kilobytes / 1024, seconds[1] / seconds[0]
  }' "$work/compile" "$work/judge"
