format: 1
id: internal-error-c90001decc
state: open
issue: ""
steps:
  - MATCH (a)-[:A]-() MATCH b = (a) RETURN b
kind: internal-error
oracle: error
signature: in _agtype_build_path
vague: false
message: argument 1 must not be null
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 1245
profile: default
frames:
  - _agtype_build_path
end: finding
