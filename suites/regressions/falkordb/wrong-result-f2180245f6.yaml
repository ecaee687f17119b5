format: 4
id: wrong-result-f2180245f6
state: open
issue: ""
note: "An open range on an index leaves out infinity."
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "CREATE (:A {a: 1.0 / 0}) WITH * MATCH (a:A) WHERE a.a > 0 RETURN 0"
kind: wrong-result
oracle: model
signature: missing rows with <, create-index, non-finite
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 1 rows but got 0."
  expected: 0
  actual: nothing
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 4
seed: 6307
profile: default
end: finding
