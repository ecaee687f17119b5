format: 4
id: wrong-result-a812cadfeb
state: open
issue: ""
alias_of: wrong-result-1fe0939ee3
steps:
  - OPTIONAL MATCH (a) WITH * WHERE CASE 0 WHEN a THEN true END RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with case, optional-match
vague: true
message: extra rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 0 rows but got 1."
  expected: nothing
  actual: 0
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 4
seed: 3221
profile: default
end: finding
