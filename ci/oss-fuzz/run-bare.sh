#!/bin/bash
# Runs each fuzz target in OUT on its seeds, in a new ROOT that holds only a copy
# of OUT and glibc. The image of OSS-Fuzz's runners has none of our packages.
set -euo pipefail

fail() {
  echo "$0: $*" >&2
  exit 1
}
(($# == 2)) || fail "usage: $0 OUT ROOT"
out=$(realpath "$1") root=$(realpath -m "$2")

rm -rf "$root"
mkdir -p "$root"/{proc,tmp}
cp -a "$out" "$root/moved"
dpkg -L libc6 | grep -E '/(ld-linux[^/]*|lib(c|m|dl|rt|pthread|resolv))\.so\.[0-9]$' |
  xargs cp -L --parents -t "$root"

for options in "$out"/*.options; do
  name=$(basename "$options" .options)
  log=$root/$name.log
  mkdir "$root/tmp/$name"
  (cd "$root/tmp/$name" && cmake -E tar xf "$out/${name}_seed_corpus.zip")
  # The limits are OSS-Fuzz's. Threads are allowed, and processes are not. The
  # leak checker is one, and does not work under strace; so is the symbolizer.
  # shellcheck disable=SC2016
  ASAN_OPTIONS=detect_leaks=0:symbolize=0 unshare --map-root-user --mount \
    sh -c 'mount --rbind /proc "$0/proc" && exec "$@"' "$root" \
    strace -f --seccomp-bpf -o "$root/calls" -e trace=fork,vfork,clone,clone3 \
    chroot "$root" "/moved/$name" -runs=0 -seed=1337 -timeout=25 \
    -rss_limit_mb=2560 -artifact_prefix=/tmp/ "/tmp/$name" 2>"$log" ||
    fail "$name fails on its seeds: $(tail -n 3 "$log")"
  ! grep -E '(fork|clone3?)\(' "$root/calls" | grep -v CLONE_THREAD ||
    fail "$name starts these processes"
  echo "$name: $(tail -n 1 "$log")"
done
