format: 2
id: internal-error-3ffd312ad6
state: open
issue: ""
alias_of: internal-error-14c61623ae
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b INT)
  - "MATCH (a), (b {b: a.b}) WITH b RETURN COUNT { MATCH (b) }"
kind: internal-error
oracle: error
signature: unordered_map::at
vague: true
message: unordered_map::at
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1002532
profile: default
end: finding
