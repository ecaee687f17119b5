# Copy to .github/workflows/, and replace OWNER/dinkel@REF, the engine and the build command.
# tests/bugs holds what `dinkel promote` writes. Create it, or leave out `regressions`.
name: Dinkel at night
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
permissions: {contents: read}
env:
  ENGINE: falkordb
  BUILD: make
jobs:
  fuzz:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
        with: {submodules: recursive, persist-credentials: false}
      - uses: OWNER/dinkel/ci/action@REF
        with:
          engine: ${{ env.ENGINE }}
          build: ${{ env.BUILD }}
          baseline: 4.22.1 # your last release
          regressions: tests/bugs
          seed: fresh
          time: 1h
          jobs: 2
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}

  merge:
    needs: fuzz
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
        with: {fetch-depth: 0, submodules: recursive, persist-credentials: false}
      - uses: OWNER/dinkel/ci/action@REF
        with:
          engine: ${{ env.ENGINE }}
          build: ${{ env.BUILD }}
          merge: true
          bisect-time: 4h
