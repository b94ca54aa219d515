#!/bin/bash
# Plants a fault in a large module from Flang, and reduces it. With --cvise, it
# then gives C-Vise the same file and twenty times the time.
#
# Usage: reduce-real-module.sh [COPIES [--cvise]]
# The module holds COPIES (default 3) of each program in the tests' inputs.
# firfuzz and flang must be on the PATH.
set -euo pipefail

root=$(realpath "$(dirname "$0")/..")
copies=${1:-3}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for copy in $(seq "$copies"); do
  sed -E -e "s/\b(tables|cside|geom3|pairs|tanks|diagonal|summary)\b/&_$copy/g" \
    -e "s/^program (.*)/subroutine \1_$copy/" -e 's/^end program/end/' \
    "$root"/tests/lit/Inputs/fortran/*.f90
done >all.f90

# The first function that returns an array of reals clears it after loading it.
"$root/tests/dump-fir.sh" all.f90 | awk '
  !planted && /^ +return %[0-9]+ : !fir.array<[0-9x]+f[0-9]+>$/ && $2 == loaded {
    print "    %planted = fir.zero_bits " $4
    print "    fir.store %planted to " address " : !fir.ref<" $4 ">"
    planted = 1
  }
  $3 == "fir.load" { loaded = $1; address = $4 }
  { print }' >planted.fir
echo "$(wc -c <planted.fir) bytes"

TIMEFORMAT='%R %U %S'
{ time firfuzz reduce planted.fir -o reduced.fir --json >result 2>log; } 2>clock
read -r elapsed user system <clock
cat reduced.fir
echo "firfuzz: $(tail -1 log) in $elapsed s ($user s user, $system s system)"
[[ ${2:-} == --cvise ]] || exit 0

# The same question that the reducer asks: one subject, one oracle, one cause.
oracle=$(grep -o '"oracle":"[^"]*"' result | cut -d'"' -f4)
grep -o '"cause":"[^"]*"' result >cause
cat >test.sh <<END
#!/bin/sh
firfuzz check --subject upstream --oracles $oracle --json planted.fir |
  grep -qFf "$work/cause"
END
chmod +x test.sh
limit=$(awk "BEGIN { print 20 * $elapsed }")
timeout -s INT "$limit" cvise --not-c -n 1 test.sh planted.fir >/dev/null 2>&1 || :
left=$(firfuzz reduce planted.fir --json 2>/dev/null |
  grep -o '"original_ops":[0-9]*' | cut -d: -f2)
echo "cvise: $left ops left after $limit s"
