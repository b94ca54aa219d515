#!/bin/bash
# Builds and runs generated Fortran programs with a stock compiler, and nothing
# of firfuzz in between. For each case that does not pass, it prints the file,
# the case's heading and what happened.
#
# Usage: fortran-conformance.sh COMPILER FILE...
set -euo pipefail

compiler=$1
shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Prints nothing if p.f90 passes, and the gist of its failure if not.
try() (
  cd "$work"
  rm -f ./*.mod ./*.smod ./*.o
  flags=(-std=f2018 -fimplicit-none -fno-backtrace "-fcheck=bounds,pointer")
  if [[ $compiler != *gfortran* ]]; then
    read -ra flags < <(sed -n 's/^!firfuzz-flags://p' p.f90) || :
  fi
  sed -n 's/^!firfuzz-c: //p' p.f90 >c.c
  if [[ -s c.c ]]; then
    cc -Wno-psabi -c c.c
    flags+=(c.o)
  fi
  if ! timeout 120 "$compiler" -w "${flags[@]}" p.f90 -o p >log 2>&1; then
    echo "build: $(grep -v 'Semantic errors' log | grep -im1 'error:\|dump')"
  elif ! (timeout 20 ./p || { echo "status $?" && false; }) >log 2>&1 ||
    [[ $(<log) != PASS ]]; then
    echo "run: $(grep -v '^$' log | head -3 | tr '\n' ' ')"
  fi
)

for file; do
  cp "$file" "$work/p.f90"
  whole=$(try)
  [[ $whole ]] || continue
  alone=
  while read -r heading; do
    number=${heading#! case } number=${number%%:*}
    awk -v n="$number" '/^! case / { skip = $3 != n ":" } /^program / { skip = 0 }
      !skip && (!/^  call case/ || $2 == "case" n)' "$file" >"$work/p.f90"
    failure=$(try)
    [[ -z $failure ]] || printf '%s\t%s\t%s\n' "$file" "${heading#! }" "$failure"
    alone+=$failure
  done < <(grep '^! case ' "$file")
  [[ $alone ]] || printf '%s\tonly as a whole\t%s\n' "$file" "$whole"
done
