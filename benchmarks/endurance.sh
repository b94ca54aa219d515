#!/bin/bash
# Fuzzes into DIR while killing a worker at random about once a minute, and
# prints the workers' memory for each tenth of the time. It fails if one passes
# 1 GB, or if the campaign does not end well.
#
#   endurance.sh FIRFUZZ DIR MINUTES [OPTION OF FUZZ]...
set -euo pipefail
firfuzz=$1 dir=$2 seconds=$(($3 * 60))
shift 3

mkdir -p "$dir"
"$firfuzz" fuzz --time "${seconds}s" --out "$dir" "$@" >"$dir/fuzz.log" 2>&1 &
campaign=$!
trap 'kill "$campaign" 2>/dev/null' EXIT

kills=0
while sleep 2 && [[ -e /proc/$campaign ]]; do
  mapfile -t workers < <(pgrep -P "$campaign")
  ((${#workers[@]})) || continue
  # The seconds, then the supervisor's size and each worker's peak, in kB.
  echo "$SECONDS $(ps -o rss= -p "$campaign") $(
    for pid in "${workers[@]}"; do
      awk '/^VmHWM/ { printf "%s ", $2 }' "/proc/$pid/status" 2>/dev/null || :
    done
  )"
  if ((RANDOM % 30 == 0)) &&
    kill -KILL "${workers[RANDOM % ${#workers[@]}]}" 2>/dev/null; then
    ((++kills))
  fi
done >"$dir/memory.log"
trap - EXIT
wait "$campaign" || (($? == 1))

echo "$kills workers killed, $(jq .runs "$dir/summary.json") programs judged"
echo "Processor time (user, system):"
times
awk -v seconds="$seconds" '
  function keep(peaks, size) { if (size > peaks[tenth]) peaks[tenth] = size }
  {
    tenth = $1 < seconds ? int(10 * $1 / seconds) : 9
    keep(supervisor, $2)
    for (i = 3; i <= NF; ++i) keep(worker, $i)
  }
  END {
    print "tenth  supervisor MB  largest worker MB"
    for (i = 0; i < 10; ++i) {
      printf "%5d %14d %18d\n", i + 1, supervisor[i] / 1024, worker[i] / 1024
      over += worker[i] > 1024 * 1024
    }
    exit over > 0
  }' "$dir/memory.log"
