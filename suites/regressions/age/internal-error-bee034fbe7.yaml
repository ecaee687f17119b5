format: 3
id: internal-error-bee034fbe7
state: open
issue: ""
alias_of: wrong-result-54edab4eeb
needs:
  - autovacuum = off
steps:
  - "CREATE (:A {a: 5})"
  - CREATE CONSTRAINT FOR (n:A) REQUIRE n.a IS UNIQUE
  - MATCH (a) WHERE a.a >= 5 DELETE a
  - "UNWIND range(5, 8) AS a CREATE (:A {a: a})"
kind: internal-error
oracle: error
signature: "well formed, but: duplicate key value violates unique constraint _"
vague: true
code: 23505 core
message: duplicate key value violates unique constraint "A_agtype_access_operator_idx"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+e279625f175112df
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 800520
profile: default
frames:
  - _bt_check_unique
end: finding
