format: 2
id: internal-error-264963c827
state: open
issue: ""
alias_of: internal-error-43188257da
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE NODE TABLE B(a INT PRIMARY KEY, b INT)
  - CREATE REL TABLE C(FROM A TO A)
  - CREATE (a)-[:C]->() RETURN a
kind: internal-error
oracle: error
signature: Cannot evaluate expression with type PROPERTY
vague: true
message: Cannot evaluate expression with type PROPERTY.
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 90
profile: default
end: finding
