format: 1
id: internal-error-258c353806
state: open
issue: ""
steps:
  - CREATE ()
  - MATCH (a) WITH a, max(0) AS b MERGE ()
kind: internal-error
oracle: error
signature: in lookup_type_cache
vague: false
message: type with OID 4026531912 does not exist
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 86
profile: default
frames:
  - lookup_type_cache
end: finding
