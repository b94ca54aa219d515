#!/bin/bash
# Runs clang-format, shellcheck, actionlint and clang-tidy on the given files,
# or on all.
set -euo pipefail
cd "$(dirname "$0")/.."

files=("$@")
(($#)) || mapfile -t files < <(git ls-files)
matching() { printf '%s\n' "${files[@]}" | grep -E "$1" || :; }

matching '\.(cpp|h)$' | xargs -r clang-format --dry-run --Werror
matching '\.sh$|^\.ci/run$' | xargs -r shellcheck
matching '^\.github/workflows/' | xargs -r actionlint
# Only the test of released headers may include one that is forwarded.
matching '\.(cpp|h)$' | sed '/^tests.*released/d' | xargs -r grep -Ff <(
  sed -nE 's/^([^# ]+) .*/#include "\1"/p' released/Headers.txt) && exit 1
# These are projects of their own, so the build does not list them.
matching '\.cpp$' | sed '/^examples\//d; /^tests.*released/d' |
  xargs -r -n 1 -P "${JOBS:-$(nproc)}" clang-tidy --quiet -p build
