format: 2
id: internal-error-715b76ccdf
state: intended
issue: ""
note: AGE reports a subquery in ORDER BY as a feature that it lacks.
steps:
  - RETURN 0 ORDER BY COUNT { () }
kind: internal-error
oracle: error
signature: in transform_SubLink
vague: false
message: unsupported SubLink
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 3
profile: default
frames:
  - transform_SubLink
end: finding
