format: 1
id: crash-0002c0c765
state: open
issue: "https://example.org/12"
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "MERGE (:A {a: [a IN [] | 0]})"
kind: crash
oracle: error
signature: in f
vague: false
message: "SIGSEGV"
frames: [f, g]
log: |
  one
  two
reduced: true
engine: falkordb
engine_version: 4.16.3
signer: 1
seed: 7
profile: default
end: finding
