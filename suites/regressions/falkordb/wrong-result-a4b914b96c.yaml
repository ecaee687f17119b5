format: 4
id: wrong-result-a4b914b96c
state: open
issue: ""
alias_of: wrong-result-797f2d105d
steps:
  - RETURN CASE toBooleanOrNull(2) WHEN true THEN 0 END
kind: wrong-result
oracle: model
signature: other values with case, tobooleanornull()
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [0] is missing from rows 1 to 1."
  expected: 0
  actual: "null"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 4
seed: 3135
profile: default
end: finding
