format: 3
id: internal-error-80839cdcb6
state: open
issue: ""
alias_of: internal-error-03bc6b9b12
needs:
  - CYPHER 5
steps:
  - RETURN max(0) ORDER BY COUNT { RETURN count(*) }
kind: internal-error
oracle: error
signature: "well formed, but: Illegal aggregation expression _ in order by: count _ . If an aggregation expression is used in order by, it a..."
vague: true
message: "Illegal aggregation expression(s) in order by: count(*). If an aggregation expression is used in order by, it also needs to be a projection item on it's own. For example, in 'RETURN n.a, 1 + count(*) ORDER BY count(*) + 1' the aggregation expression 'count(*) + 1' is not a projection item on its own, but it could be rewritten to 'RETURN n.a, 1 + count(*) AS cnt ORDER BY 1 + count(*)'."
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 1199
profile: deep
end: finding
