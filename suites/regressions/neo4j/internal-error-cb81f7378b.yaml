format: 1
id: internal-error-cb81f7378b
state: open
issue: ""
steps:
  - WITH max(0) AS a WHERE EXISTS { WITH 0 AS b CALL (b) { RETURN 0 AS c } RETURN 0 } RETURN 0
kind: internal-error
oracle: error
signature: "well formed, but: In _ WITH/RETURN with DISTINCT or an aggregation, it is not possible to access variables declared before the W..."
vague: true
message: "In a WITH/RETURN with DISTINCT or an aggregation, it is not possible to access variables declared before the WITH/RETURN: b"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+55306ec2270f408c
dinkel: 0.1.0
signer: 1
end: finding
