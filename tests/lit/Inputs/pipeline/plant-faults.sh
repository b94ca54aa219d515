#!/bin/bash
# Plants each fault on standard input in Flang, and says which passes firfuzz
# blames for it. The arguments go to `firfuzz check`.
set -euo pipefail
here=$(dirname "$0")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

grep '^[a-z]' | while read -r fault; do
  read -r pass victim _ <<<"$fault"
  sed -En "1,/^contains/p; /(subroutine|function) $victim\(/,/^  end /p; \$p" \
    "$here/victims.f90" >"$work/victim.f90"
  blamed=$({
    FAULT=$fault firfuzz check "$work/victim.f90" --passes flang --json \
      --subject "$here/faulty-flang" --fflags '-O2 -fstack-arrays' "$@" || true
  } | jq -r '[.failures[].pass] | unique | join(",")')
  if [[ $blamed == "$pass" ]]; then
    echo "blamed: $fault"
  else
    echo "MISSED: $fault (blamed: ${blamed:-none})"
  fi
done
