format: 2
id: internal-error-a92909a69a
state: open
issue: ""
alias_of: internal-error-43188257da
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY)
  - CREATE REL TABLE B(FROM A TO A, b INT)
  - "UNWIND [] AS a RETURN max(COUNT { MATCH ()-[{b: a}]-() })"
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
seed: 57
profile: default
end: finding
