format: 2
id: wrong-result-fc43c72212
state: open
issue: ""
alias_of: wrong-result-1fe0939ee3
steps:
  - OPTIONAL MATCH (a) WITH * WHERE a:A RETURN 0
kind: wrong-result
oracle: model
signature: extra rows with label-predicate, optional-match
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
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 2008121
profile: default
end: finding
