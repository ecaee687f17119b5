format: 3
id: wrong-result-14593585dd
state: open
issue: ""
steps:
  - CREATE ()-[:A]->()
  - MATCH allShortestPaths((a)-[*]-(a)) RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with all-shortest-paths, variable-length
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 0 rows but got 2."
  expected: nothing
  actual: |
    0
    0

reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 035c03982c87fea3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 903321
profile: default
end: finding
