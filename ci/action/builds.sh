#!/usr/bin/env bash
# Sourced by `run`: the user's build of the workspace and of the base commit.

# build_in CHECKOUT ARTIFACT_DIR, in the way that dinkel-bisect runs the same command.
build_in() (
  mkdir -p "$2" && cd "$1" && DINKEL_ARTIFACT_DIR=$2 sh -c -- "$INPUT_BUILD" </dev/null || exit
  [[ -n $(ls -A "$2") ]] && exit
  echo "The build copied nothing into \$DINKEL_ARTIFACT_DIR."
  exit 1
)

# build_commit COMMIT CHECKOUT ARTIFACT_DIR: leaves the workspace's files alone.
build_commit() {
  local status=0
  git worktree add --quiet --force --detach "$2" "$1" || return
  git -C "$2" submodule update --quiet --init --recursive && build_in "$2" "$3" || status=$?
  git worktree remove --force "$2"
  return $status
}

# What a build of this commit depends on.
build_key() {
  printf '%s\0' "$(git rev-parse "$1^{tree}")" "$INPUT_BUILD" "${CC:-}" "${CXX:-}" "${CFLAGS:-}" \
    "${CXXFLAGS:-}" "${CPPFLAGS:-}" "${LDFLAGS:-}" "${RUSTFLAGS:-}" "${PG_CONFIG:-}" | digest
}
