format: 1
id: internal-error-254e90a111
state: open
issue: ""
steps:
  - RETURN (0 IN []) IN [0, 0]
kind: internal-error
oracle: error
signature: in transform_AEXPR_IN
vague: false
message: "not a common type: 16461"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 3279
profile: default
frames:
  - transform_AEXPR_IN
end: finding
