format: 1
id: internal-error-aa425c5151
state: open
issue: ""
steps:
  - MERGE (a) ON CREATE SET a += a
kind: internal-error
oracle: error
signature: in CheckVarSlotCompatibility
vague: false
message: attribute 1 of type record has wrong type
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 34
profile: default
frames:
  - CheckVarSlotCompatibility
end: finding
