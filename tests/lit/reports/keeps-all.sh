#!/bin/bash
# Checks that the folder $2 still holds all of the folder $1: each value of each
# record, and each other file but the write-ups, which are made anew.
set -euo pipefail

values() { jq -c 'tostream | select(length == 2)' "$1" | sort; }

cd "$1"
find . -type f ! -name README.md ! -name summary.json | while read -r file; do
  if [[ $file == *.json ]]; then
    comm -23 <(values "$file") <(values "$2/$file") | not grep .
  else
    cmp "$file" "$2/$file"
  fi
done
