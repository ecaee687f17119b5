format: 3
id: wrong-result-68b7dd1c1b
state: open
issue: ""
alias_of: wrong-result-5a0775c87a
steps:
  - "CREATE ()-[:A]->({a: 7})"
  - :begin
  - MATCH (a) WHERE a.a = 7 DETACH DELETE a
  - MATCH ()-[*]-() RETURN 0
  - :rollback
  - MATCH ()-[*]-() RETURN 0
kind: wrong-result
oracle: model
signature: missing rows with :begin, :rollback, =, delete, variable-length
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 rows but got 0."
  expected: |
    0
    0

  actual: nothing
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+ee341e297a9d6baa
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 700074
profile: history
end: finding
