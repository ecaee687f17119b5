format: 3
id: internal-error-c073bc0397
state: fixed
issue: ""
alias_of: internal-error-03bc6b9b12
needs:
  - CYPHER 5
steps:
  - WITH 0 AS a ORDER BY COUNT { RETURN count(*) } RETURN 0
kind: internal-error
oracle: error
signature: "well formed, but: Cannot use aggregation in ORDER BY if there are no aggregate expressions in the preceding WITH"
vague: true
message: Cannot use aggregation in ORDER BY if there are no aggregate expressions in the preceding WITH
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+55306ec2270f408c
dinkel: 0.1.0
signer: 1
seed: 7000280
profile: default
fixed_by:
  release: 2026.10.2
end: finding
