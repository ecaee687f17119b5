# Copy to .github/workflows/, and replace OWNER/dinkel@REF, the engine and the build command.
# tests/bugs holds what `dinkel promote` writes. Create it, or leave out `regressions`.
name: Dinkel
on: pull_request
permissions: {contents: read}
jobs:
  fuzz:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: {fetch-depth: 0, submodules: recursive, persist-credentials: false}
      - uses: OWNER/dinkel/ci/action@REF
        with:
          engine: falkordb
          build: make
          regressions: tests/bugs
          seed: 1
          cases: 20000
          time: 5m
