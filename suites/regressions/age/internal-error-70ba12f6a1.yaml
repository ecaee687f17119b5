format: 2
id: internal-error-70ba12f6a1
state: open
issue: ""
alias_of: internal-error-a1eafc1e42
steps:
  - WITH avg(0) AS a RETURN avg(a)
kind: internal-error
oracle: error
signature: "well formed, but: function ag_catalog.age_avg _ does not exist"
vague: true
message: function ag_catalog.age_avg(double precision) does not exist
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1028765
profile: default
frames:
  - ParseFuncOrColumn
end: finding
