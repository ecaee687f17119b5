format: 1
id: internal-error-43188257da
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b BOOLEAN, c BOOLEAN)
  - "MATCH (a) RETURN max(COUNT { MATCH ({b: a.c}) })"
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
seed: 307
profile: default
end: finding
