#!/bin/bash
# Builds and runs programs of the suite `arrays` with gfortran and its checks at
# run time. For each case that does not pass, it prints the file, the case's
# number and what happened.
#
# Usage: arrays-conformance.sh FILE...
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
flags=(-std=f2018 -w -fimplicit-none -fno-backtrace "-fcheck=bounds,do,pointer"
  -ftrapv "-ffpe-trap=invalid,zero,overflow" -finit-integer=-77777
  -finit-real=snan -fmax-errors=1 -fno-diagnostics-show-caret -J "$work")

# Takes out the case that the compiler's message in $work/log is about.
drop_case() {
  local line number
  line=$(grep -om1 'p\.f90:[0-9]*' "$work/log") || return
  number=$(head -n "${line#*:}" "$work/p.f90" | grep '^! arrays case' |
    tail -n 1 | grep -o '[0-9]*:')
  number=${number%:}
  printf '%s\t%s\tbuild: %s\n' "$file" "$number" \
    "$(grep -iom1 'error:.*' "$work/log")"
  sed -i -e "/^! arrays case $number:/,/^end module/d" \
    -e "/ case$number\$/d" "$work/p.f90"
}

for file; do
  cp "$file" "$work/p.f90"
  until gfortran "${flags[@]}" "$work/p.f90" -o "$work/p" 2>"$work/log"; do
    drop_case || {
      printf '%s\tall\tbuild: %s\n' "$file" "$(head -n 1 "$work/log")"
      continue 2
    }
  done
  for number in $(seq "$(grep -c '^! arrays case' "$file")"); do
    { timeout 10 "$work/p" "$number" >"$work/log" 2>&1; } 2>/dev/null ||
      printf '%s\t%s\trun: status %s %s\n' "$file" "$number" $? \
        "$(grep -vm1 '^$\|^At line\|^ERROR STOP' "$work/log")"
  done
done
