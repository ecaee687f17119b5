format: 2
id: internal-error-d48353a8d4
state: open
issue: ""
alias_of: internal-error-022e3a1704
steps:
  - RETURN 0 AS a ORDER BY 0 - a
kind: internal-error
oracle: error
signature: "well formed, but: could not find rte for _"
vague: true
message: could not find rte for a
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
dinkel: 0.1.0
signer: 2
seed: 89
profile: default
frames:
  - transform_ColumnRef
end: finding
