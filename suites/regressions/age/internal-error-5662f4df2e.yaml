format: 2
id: internal-error-5662f4df2e
state: open
issue: ""
alias_of: internal-error-022e3a1704
steps:
  - RETURN 0 AS a ORDER BY a + 0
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
seed: 23
profile: default
frames:
  - transform_ColumnRef
end: finding
