format: 1
id: internal-error-14c61623ae
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b STRING)
  - "MATCH (a), (b {b: a}) WITH b MATCH (b) RETURN 0"
kind: internal-error
oracle: error
signature: "Cannot evaluate internal ID _._ID: base variable _ is not in scope"
vague: true
message: "Cannot evaluate internal ID a._ID: base variable _0_a is not in scope."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 29
profile: default
end: finding
