format: 4
id: wrong-result-1c26e33e21
state: open
issue: ""
alias_of: wrong-result-797f2d105d
steps:
  - RETURN true = toBoolean(2)
kind: wrong-result
oracle: model
signature: other values with =, toboolean()
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [true] is missing from rows 1 to 1."
  expected: true
  actual: false
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 4
seed: 6204
profile: default
end: finding
