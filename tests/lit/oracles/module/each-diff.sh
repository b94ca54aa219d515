#!/bin/sh
# Usage: each-diff.sh FILE SCRATCH [PASSES]
# Each part of FILE is two modules in one, as for validate-diff.sh. Prints a
# line a part. With PASSES, a stand-in tool claims that those made the output.
set -eu
file=$1 scratch=$2 here=$(dirname "$0")
rm -rf "$scratch"
split-file "$file" "$scratch"
cd "$scratch"
sed -n 's,^//--- ,,p' "$file" | while read -r part; do
  sed -e 's/^+.*//' -e 's/^-/ /' "$part" >before
  sed -e 's/^-.*//' -e 's/^+/ /' "$part" >after
  printf '%s: ' "$part"
  if [ $# -gt 2 ]; then
    firfuzz check before --passes "$3" --subject "$here/../../Inputs/prints-after.sh"
  else
    firfuzz validate before after
  fi 2>&1 | sed -z -e 's/^after: //' -e 's/^before: [^:]*: //' -e 's/\n  */ | /g'
done
