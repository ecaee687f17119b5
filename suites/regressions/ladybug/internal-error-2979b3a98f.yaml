format: 2
id: internal-error-2979b3a98f
state: open
issue: ""
alias_of: internal-error-14c61623ae
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY, b BOOLEAN)
  - CREATE REL TABLE B(FROM A TO A)
  - "UNWIND [{b: true}] AS a MATCH (b {b: a.b}) WITH b MERGE (b)-[:B]->()"
kind: internal-error
oracle: error
signature: Cannot evaluate expression with type VARIABLE
vague: true
message: Cannot evaluate expression with type VARIABLE.
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 3
profile: default
end: finding
