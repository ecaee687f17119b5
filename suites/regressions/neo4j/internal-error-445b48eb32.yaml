format: 1
id: internal-error-445b48eb32
state: open
issue: ""
steps:
  - "MATCH (a) CREATE ({a: [()--(a) | 0]})"
kind: internal-error
oracle: error
signature: "well formed, but: Variable _ already declared"
vague: true
message: Variable `a` already declared
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+55306ec2270f408c
dinkel: 0.1.0
signer: 1
end: finding
