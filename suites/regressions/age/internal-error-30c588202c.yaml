format: 3
id: internal-error-30c588202c
state: intended
issue: ""
note: A map has no stored property to remove, so an error is due. Only its wording is odd.
steps:
  - WITH {} AS a REMOVE a.a
kind: internal-error
oracle: error
signature: in get_ith_agtype_value_from_container
vague: false
code: XX000
message: container is not an agtype array
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+84faf6911e4967e9
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 903896
profile: default
frames:
  - get_ith_agtype_value_from_container
end: finding
