format: 3
id: wrong-result-0901f798cd
state: open
issue: ""
alias_of: wrong-result-797f2d105d
steps:
  - "CREATE ({a: toBoolean(2)})"
  - "MATCH ({a: true}) RETURN 0"
kind: wrong-result
oracle: model
signature: missing rows with toboolean()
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
build_id: 4.22.1 aa55761442e7ecc3
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 802644
profile: default
end: finding
