format: 3
id: wrong-result-42b14b95ea
state: open
issue: ""
alias_of: wrong-result-36f282bb8c
steps:
  - CREATE ()-[:A]->() MERGE ()-[a:A]-() RETURN a
kind: wrong-result
oracle: model
signature: other values with merge
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[:A]] is missing from rows 1 to 2."
  expected: |
    [:A]
    [:A]

  actual: |
    null
    null

reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 035c03982c87fea3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 910427
profile: default
end: finding
