#!/bin/bash
# Prints the known findings as a Markdown table, with what each of the named
# LLVM releases makes of them. Their tools are called as Debian names them.
#
#   ci/releases.sh 16 19 22
set -euo pipefail
root=$(dirname "$0")/..
firfuzz=${FIRFUZZ:-$root/build/bin/firfuzz}
linked=$("$firfuzz" --version | sed -E 's/.*LLVM ([0-9]+).*/\1/')

# The value of a top-level key of finding $1.
field() { jq -r ".$2" "$1/finding.json"; }

# The subject that stands for release $2 on finding $1, if there is one.
subject() {
  local flang
  flang=$(command -v "flang-$2" || echo "flang-new-$2")
  if [[ ! -f $1/reduced.mlir ]]; then
    echo "$flang"
  elif grep -qE '"passes": "(|codegen)"' "$1/finding.json" ||
    [[ $(field "$1" kind) == fold-contract ]]; then
    # Their IR shows them only in the LLVM that firfuzz is linked with.
    if [[ $2 == "$linked" ]]; then
      echo upstream
    elif [[ -f $1/reduced.f90 ]]; then
      echo "$flang"
    fi
  elif grep -q 'fir\.' "$1/reduced.mlir"; then
    echo "fir-opt-$2"
  else
    echo "mlir-opt-$2"
  fi
}

verdict() {
  [[ $2 ]] || { echo –; return; }
  local answer
  # A compiler that refuses the source gives status 2, and no answer.
  answer=$("$firfuzz" replay "$1" --subject "$2" --json 2>/dev/null) ||
    (($? != 2)) || answer='{"verdict": "unknown"}'
  jq -r --arg kind "$(field "$1" kind)" '
    if .verdict == "unknown" then "unknown"
    elif .verdict != "failed" then "passes"
    elif any(.failures[]; .kind == $kind) then "fails"
    else "fails (\(.kind))" end' <<<"$answer"
}

# What upstream knows of finding $1.
upstream() {
  jq -r '
    if .decision == "reported" then
      "[\(if .fix_merged then "fix merged" else "reported" end)](\(
        if .issue == "" then .fix else .issue end))"
    else {unreported: "no report found", wontfix: "no bug"}[.decision] // .decision
    end' "$1/finding.json"
}

# Those that Fortran reaches come first, and those that are not counted last.
mapfile -t findings < <(jq -r '[.decision == "wontfix" or .decision == "limit",
  .reach != "fortran", input_filename] | @tsv' "$root"/corpus/known/*/finding.json |
  LC_ALL=C sort | cut -f3 | sed 's|/finding.json$||')

echo "| Finding | Kind | Reach | Upstream |$(printf ' %s |' "$@")"
echo "|---|---|---|---|$(printf -- '---|%.0s' "$@")"
for finding in "${findings[@]}"; do
  row="| [$(field "$finding" title)](../corpus/known/${finding##*/}/README.md)"
  row+=" | $(field "$finding" kind) | $(field "$finding" reach) | $(upstream "$finding") |"
  for release; do
    row+=" $(verdict "$finding" "$(subject "$finding" "$release")") |"
  done
  echo "$row"
done
