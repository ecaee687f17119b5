format: 1
id: internal-error-de4e167e6e
state: open
issue: ""
steps:
  - RETURN ()-[*]-()
kind: internal-error
oracle: error
signature: in build_local_vle_context
vague: false
message: "age_vle: empty graph"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 44
profile: default
frames:
  - build_local_vle_context
end: finding
