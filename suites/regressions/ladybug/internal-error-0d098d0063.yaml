format: 2
id: internal-error-0d098d0063
state: open
issue: ""
alias_of: internal-error-14c61623ae
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b BOOLEAN)
  - "UNWIND [] AS a MATCH (b {b: list_has_any([], [a])}) WITH b MATCH (b) RETURN 0"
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
seed: 55
profile: default
end: finding
