#!/usr/bin/env bash
# Sourced by `run`: the user's build of the workspace and of the base commit.

# In a container, the workspace belongs to another user than the one who runs the job.
export "GIT_CONFIG_KEY_${GIT_CONFIG_COUNT:=0}=safe.directory" "GIT_CONFIG_VALUE_$GIT_CONFIG_COUNT=$PWD"
export GIT_CONFIG_COUNT=$((GIT_CONFIG_COUNT + 1))

# build_in CHECKOUT ARTIFACT_DIR, in the way that dinkel-bisect runs the same command.
build_in() {
  mkdir -p "$2" && (cd "$1" && DINKEL_ARTIFACT_DIR=$2 sh -c -- "$INPUT_BUILD" </dev/null) || return
  [[ -z $(ls -A "$2") ]] || return 0
  "$DINKEL_PREFIX/bin/dinkel" engine collect "$1" "--out=$2" ${INPUT_ENGINE:+"--engine=$INPUT_ENGINE"} \
    ${INPUT_CONFIG:+"--config=$INPUT_CONFIG"} && return
  echo "The build made no artifact, and copied nothing into \$DINKEL_ARTIFACT_DIR."
  return 1
}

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
  printf '%s\0' "$(git rev-parse "$1^{tree}")" "$INPUT_BUILD" "${INPUT_ENGINE:-}" \
    "${COPT:-}" "${CC:-}" "${CXX:-}" "${CFLAGS:-}" \
    "${CXXFLAGS:-}" "${CPPFLAGS:-}" "${LDFLAGS:-}" "${RUSTFLAGS:-}" "${PG_CONFIG:-}" | digest
}
