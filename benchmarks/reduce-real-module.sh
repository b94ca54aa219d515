#!/bin/bash
# Plants a fault in a large module from Flang, and measures firfuzz on it.
#
# Usage: reduce-real-module.sh cvise|scaling [COPIES]
#   cvise    reduces it, and gives C-Vise the same file and 20 times as long
#   scaling  checks, reduces and rewrites it, and one that is ten times as large,
#            without the costly oracles
#
# The module holds COPIES (default 3) of each Fortran program of the tests.
# Put build/bin and flang on the PATH; `ci/setup.sh benchmarks` has the rest.
set -euo pipefail

root=$(realpath "$(dirname "$0")/..")
mode=${1:-}
copies=${2:-3}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

# Prints a module of $1 copies. Its first function that returns an array of
# reals clears that array after loading it.
planted() {
  for copy in $(seq "$1"); do
    sed -E -e "s/\b(tables|cside|geom3|pairs|tanks|diagonal|summary)\b/&_$copy/g" \
      -e "s/^program (.*)/subroutine \1_$copy/" -e 's/^end program/end/' \
      "$root"/tests/lit/Inputs/fortran/{allocatable_pointer,c_interop,fixed_arrays,inlined_call,polymorphic_dispatch}.f90
  done >all.f90
  "$root/tests/dump-fir.sh" all.f90 | awk '
    !planted && /^ +return %[0-9]+ : !fir.array<[0-9x]+f[0-9]+>$/ && $2 == loaded {
      print "    %planted = fir.zero_bits " $4
      print "    fir.store %planted to " address " : !fir.ref<" $4 ">"
      planted = 1
    }
    $3 == "fir.load" { loaded = $1; address = $4 }
    { print }'
}

# Runs a command, and sets `wall`, `cpu` and `megabytes`. Status 1 is a finding.
measure() {
  command time -qo clock -f '%e %U %S %M' "$@" >result 2>log || (($? == 1)) ||
    { cat log >&2 && exit 2; }
  read -r wall cpu megabytes < <(awk '{ print $1, $2 + $3, int($4 / 1024) }' clock)
}

field() { grep -o "\"$1\":\"\?[^\",}]*" result | head -1 | sed 's/^[^:]*:"\?//'; }

against_cvise() {
  planted "$copies" >planted.fir
  measure firfuzz reduce planted.fir -o reduced.fir --json
  cat reduced.fir
  echo "firfuzz: $(field original_ops) ops ($(wc -c <planted.fir) bytes)" \
    "to $(field ops) in $wall s ($cpu s of CPU)"

  # The same question that the reducer asks: one subject, one oracle, one cause.
  echo "\"cause\":\"$(field cause)\"" >cause
  cat >test.sh <<END
#!/bin/sh
firfuzz check --subject upstream --oracles $(field oracle) --json planted.fir |
  grep -qFf "$work/cause"
END
  chmod +x test.sh
  limit=$(awk "BEGIN { print 20 * $wall }")
  measure sh -c "timeout -s INT $limit cvise --not-c -n 1 test.sh planted.fir; :"
  spent="$wall s ($cpu s of CPU)"
  measure firfuzz reduce planted.fir --json
  echo "C-Vise: $(field original_ops) ops left after $spent"
}

scaling() {
  planted "$copies" >small.fir
  # Each definition ten times, as Flang takes minutes to dump so large a module.
  awk '
    /^  (func.func|fir.global) .*\{$/ { head = $0; body = ""; next }
    head { body = body "\n" $0 }
    !head { print }
    head && /^  \}/ {
      for (copy = 0; copy < 10; ++copy) {
        named = head
        if (copy) sub(/@[A-Za-z0-9_.]+/, "&.copy" copy, named)
        print named body
      }
      head = ""
    }' small.fir >large.fir
  echo "bytes: $(wc -c <small.fir) and $(wc -c <large.fir)"
  for command in check reduce rewrite; do
    call=(firfuzz "$command" --oracles "verify,abi,interpret")
    [[ $command != rewrite ]] ||
      call=(firfuzz-opt --firfuzz-abstract-result --emit-bytecode)
    measure "${call[@]}" small.fir
    small="$cpu $megabytes"
    measure "${call[@]}" large.fir
    echo "$command $small $cpu $megabytes" | awk '{
      printf "%-7s %.2f s and %.2f s of CPU (%.1f times), ", $1, $2, $4, $4 / $2
      printf "%d MB and %d MB (%.1f times)\n", $3, $5, $5 / $3
      exit $4 > 12 * $2 || $5 > 12 * $3 }' || status=1
  done
  return "${status:-0}"
}

case $mode in
cvise) against_cvise ;;
scaling) scaling ;;
*) echo "usage: $0 cvise|scaling [COPIES]" >&2 && exit 2 ;;
esac
