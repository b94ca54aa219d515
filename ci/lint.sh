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
# The examples are projects of their own, so the build does not list them.
matching '\.cpp$' | sed '/^examples\//d' |
  xargs -r -n 1 -P "${JOBS:-$(nproc)}" clang-tidy --quiet -p build
