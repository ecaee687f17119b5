#!/usr/bin/env bash
# Sourced by the tests that are shell scripts. Gives them $source_dir, and $scratch to work in.
set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d "${TMPDIR:-/tmp}/dinkel-test.XXXXXX")
readonly source_dir scratch log=$scratch/log
trap 'rm -rf "$scratch"' EXIT
unset DINKEL_SEED DINKEL_TIME
: >"$log"

check() { echo "$1 (at $SECONDS s)"; }

fail() {
  printf 'FAILED: %s\nThe last command printed:\n' "$1"
  tail -n 80 "$log" | sed 's/^/| /'
  exit 1
}

# exits CODE COMMAND...: the command's output is left in $log.
exits() {
  local status=0
  "${@:2}" >"$log" 2>&1 || status=$?
  ((status == $1)) || fail "exit code $status instead of $1 from: ${*:2}"
}

holds() { grep -qF -- "$2" "$1" || fail "$1 lacks '$2':"$'\n'"$(head -n 80 "$1")"; }

lacks() {
  [[ -f $1 ]] || fail "$1 is missing"
  ! grep -F -- "$2" "$1" || fail "$1 holds '$2'"
}

# json_says FILE FILTER
json_says() { jq -e "$2" "$1" >/dev/null || fail "$1 does not satisfy: $2"; }

# campaign DINKEL FLAG...: runs to its end, whatever it finds, into $scratch/out.
campaign() {
  rm -rf "$scratch/out"
  "$1" fuzz "${@:2}" --out "$scratch/out" >"$log" 2>&1 || (($? == 1)) || fail "the campaign did not run"
}

# peak_kilobytes PID: its most resident memory so far. Fails once it has ended.
peak_kilobytes() {
  awk '/^VmHWM/ { print $2; found = 1 } END { exit !found }' "/proc/$1/status" 2>/dev/null
}

copy_planted_engine() { cp -r "$source_dir/tests/fixtures/planted_engine" "$1"; }

# switch_bug FOLDER NAME true|false
switch_bug() {
  sed -i -E "s/$2 = (true|false);/$2 = $3;/" "$1/bugs.h"
  holds "$1/bugs.h" "$2 = $3;"
}
