format: 1
id: internal-error-e318be2b73
state: open
issue: ""
steps:
  - RETURN 0 AS a UNION RETURN 0 = 0 AS a
kind: internal-error
oracle: error
signature: in select_common_type
vague: false
message: UNION types agtype and boolean cannot be matched
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 8
profile: default
frames:
  - select_common_type
end: finding
