#!/bin/bash
# A night of fuzzing. It fails with 1 on a new finding, and with 2 on an error.
#
#   nightly.sh DIR                 every shard of every suite, then the merge
#   nightly.sh DIR shard SUITE N   one shard, into DIR/shards/SUITE-N
#   nightly.sh DIR merge           DIR/shards into DIR/report and DIR/state
#
# DIR/state is all that one night needs of the last: the corpus, the
# findings, and a copy of the last toolchain that was good.
set -Eeuo pipefail
shopt -s nullglob
trap 'exit 2' ERR

root=$(realpath "$(dirname "$0")/..")
: "${BIN:=$root/build/bin}"         # firfuzz and its fuzz targets
: "${KNOWN:=$root/corpus/known}"    # findings that are never new, or none
: "${SUITES:=abi fold types passes fortran arrays bindc}"
: "${SHARDS:=2}" "${TIME:=1h}"      # for each suite, and for each shard
: "${TOOLCHAIN:=}"                  # a folder with bin/, in place of the linked LLVM
: "${BASELINE:=}"                   # in place of the last good toolchain
: "${ENGINE:=builtin}"              # for the suites that have fuzz targets
read -ra options <<<"${OPTIONS:-}" # more options of `firfuzz fuzz`

die() {
  echo "$0: $*" >&2
  exit 2
}

# Only fuzz targets can minimize a corpus, and Fortran has none.
has_target() { [[ $1 != fortran && $1 != bindc && $1 != arrays ]]; }

shard() {
  local suite=$1 out=$dir/shards/$1-$2 engine=builtin
  local subject=() baseline=$BASELINE
  if [[ -n $TOOLCHAIN ]]; then
    # It tests the C++ interface, which only the linked LLVM has.
    [[ $suite != types ]] || return 0
    subject=(--subject "$TOOLCHAIN")
    [[ -n $baseline || ! -d $state/baseline ]] || baseline=$state/baseline
  elif has_target "$suite"; then
    engine=$ENGINE
  fi
  [[ -z $baseline ]] || subject+=(--baseline "$baseline")
  mkdir -p "$out/corpus" "$state/corpus/$suite"
  cp -r "$state/corpus/$suite" "$out/corpus"
  # Whether a finding is new is for the merge to say, once for all shards.
  "$BIN/firfuzz" fuzz --suite "$suite" --engine "$engine" --time "$TIME" \
    --known "$state/findings" --known "$KNOWN" --out "$out" "${subject[@]}" \
    "${options[@]}" || (($? == 1))
}

# Copies what its tools need to run, with the files that links stand for.
keep_toolchain() {
  local part
  rm -rf "$1" && mkdir -p "$1/include"
  for part in bin lib include/flang; do
    [[ ! -d $TOOLCHAIN/$part ]] || cp -RLp "$TOOLCHAIN/$part" "$1/$part"
  done
}

minimize() {
  local suite=$1 all=$report/corpus/$1 kept=$next/corpus/$1
  mkdir -p "$kept"
  if ! has_target "$suite"; then
    cp -r "$all/." "$kept"
  elif ! FIRFUZZ_KNOWN=all "$BIN/firfuzz-libfuzzer-$suite" -merge=1 \
    -artifact_prefix="$dir/" "$kept" "$all" 2>"$dir/minimize.log"; then
    die "cannot minimize the corpus of $suite: see $dir/minimize.log"
  fi
  local before=("$all"/*) after=("$kept"/*)
  echo "Corpus of $suite: ${#before[@]} inputs, ${#after[@]} kept"
}

ids() { jq -r ".findings[] | select($1) | .id" "$report/summary.json"; }
is_new='.status == "new" or .status == "regressed"'

merge() {
  local shards=("$dir"/shards/*) next=$dir/state.next folder id
  ((${#shards[@]})) || die "there is no shard in $dir/shards"
  rm -rf "$report" "$next"
  "$BIN/firfuzz" merge "${shards[@]}" --out "$report"

  # Suites that did not run tonight keep what they have.
  cp -al "$state" "$next"
  for folder in "$report"/corpus/*; do
    rm -rf "$next/corpus/${folder##*/}"
    minimize "${folder##*/}"
  done
  # One that was fixed is kept too, to be `regressed` if it comes back.
  for id in $(ids '.status != "known"'); do
    rm -rf "${next:?}/findings/$id"
    cp -r "$report/findings/$id" "$next/findings"
  done
  if [[ -n $TOOLCHAIN && -z $(ids "$is_new"' or (.regression and .status != "fixed")') ]]; then
    keep_toolchain "$next/baseline"
  fi
  rm -rf "$report/corpus"
  mv "$state" "$state.old"
  mv "$next" "$state"
  rm -rf "$state.old" "$dir/shards"
  [[ -z $(ids "$is_new") ]] || exit 1
}

usage="usage: $0 DIR [shard SUITE N | merge]"
[[ ${1:-} && $1 != -* ]] || die "$usage"
[[ $SHARDS =~ ^[1-9][0-9]*$ ]] || die "SHARDS is '$SHARDS', which is no count"
for program in firfuzz firfuzz-libfuzzer-abi; do
  [[ -x $BIN/$program ]] || die "there is no $BIN/$program: run 'make engines'"
done
[[ -z $TOOLCHAIN || -d $TOOLCHAIN/bin ]] || die "TOOLCHAIN: there is no $TOOLCHAIN/bin"
dir=$(realpath -m "$1") state=$dir/state report=$dir/report

case $#:${2:-} in
1: | 4:shard | 2:merge) mkdir -p "$state/findings" ;;&
1:)
  for suite in $SUITES; do
    for ((number = 1; number <= SHARDS; ++number)); do
      shard "$suite" "$number"
    done
  done
  merge
  ;;
4:shard) shard "$3" "$4" ;;
2:merge) merge ;;
*) die "$usage" ;;
esac
