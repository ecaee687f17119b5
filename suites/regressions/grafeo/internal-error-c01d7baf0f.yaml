format: 4
id: internal-error-c01d7baf0f
state: open
issue: ""
note: "A chain of three hops with a label in the middle is an internal error."
steps:
  - CREATE (a:A), (a)-[:B]->()
  - MATCH ()--(:A)<--()--() RETURN 0
kind: internal-error
oracle: error
signature: "Internal error: Expected _ ID in source column"
vague: true
code: GRAFEO-X001
message: "Internal error: Expected node ID in source column"
reduced: true
replays: always
engine: grafeo
engine_version: 0.6.0
build_id: 0.6.0 3f9247fa4a22dff1
dinkel: 0.1.0
signer: 3
seed: 28
profile: default
end: finding
