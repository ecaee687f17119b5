format: 1
id: internal-error-a1eafc1e42
state: open
issue: ""
steps:
  - WITH avg(0) AS a RETURN [b IN [] | a]
kind: internal-error
oracle: error
signature: in ParseFuncOrColumn
vague: false
message: function ag_catalog.agtype_array_to_agtype(double precision[]) does not exist
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 97
profile: default
frames:
  - ParseFuncOrColumn
end: finding
