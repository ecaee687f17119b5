format: 3
id: internal-error-03bc6b9b12
state: fixed
issue: ""
needs:
  - CYPHER 5
steps:
  - RETURN 0 ORDER BY COUNT { RETURN count(*) }
kind: internal-error
oracle: error
signature: "well formed, but: Cannot use aggregation in ORDER BY if there are no aggregate expressions in the preceding RETURN"
vague: true
message: Cannot use aggregation in ORDER BY if there are no aggregate expressions in the preceding RETURN
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 885
profile: deep
fixed_by:
  release: 2026.10.2
end: finding
