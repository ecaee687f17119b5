format: 1
engine: falkordb            # or name@version
artifact: build/falkordb.so # or url:
timeout_scale: 3
regressions: tests/bugs

seed: 1
cases: 5000
time: 10m                   # 500ms, 90s, 1h30m, 2d
jobs: 2
out: fuzz-out
oracles: [error]
profile: default
generator:
  continue_probability: 0.9 # the paper's P
  max_clauses: 20           # the paper's Lmax

error_rules:
  - name: quota
    message: ^Quota exceeded
    reason: our build limits the size of a graph

dialect:
  features: {foreach: false, exists-subquery: true}
  traits: {with-after-write: true}
  without_functions: [percentileCont]

bisect:
  timeout: 30m
  cache_size: 20GB
  builds:
    - {command: ./old-build.sh, to: v2.0}
    - {command: ./build.sh}
