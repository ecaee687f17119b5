format: 2
id: wrong-result-f71f642d86
state: open
issue: ""
alias_of: wrong-result-4ff3fda0b4
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE REL TABLE B(FROM A TO A)
  - CREATE (a)-[:B]->() DETACH DELETE a RETURN * LIMIT 0
kind: wrong-result
oracle: integrity
signature: dangling relationship with delete, limit
vague: true
message: dangling relationship, by the check 'integrity/scans'
mismatch:
  check: integrity/scans
  reason: Both ends of a relationship exist.
  expected: "(:A {a: 1})"
  actual: |
    (:A {a: 1})
    null, [:B], (:A {a: 1})

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 901036
profile: default
end: finding
