format: 1
id: internal-error-5f5070c6bb
state: open
issue: ""
steps:
  - MATCH () WITH DISTINCT * RETURN 0
kind: internal-error
oracle: error
signature: in transformDistinctClause
vague: false
message: SELECT DISTINCT must have at least one column
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1016292
profile: default
frames:
  - transformDistinctClause
end: finding
