format: 2
id: internal-error-ef083a1562
state: intended
issue: ""
note: A boolean cannot be sliced, so an error is due. Only its wording is odd.
steps:
  - WITH 0 = 0 AS a RETURN a[..]
kind: internal-error
oracle: error
signature: in coerce_to_common_type
vague: false
message: A_indirection could not convert type boolean to agtype
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1011459
profile: default
frames:
  - coerce_to_common_type
end: finding
