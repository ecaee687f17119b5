format: 2
id: internal-error-8a58417544
state: fixed
issue: ""
alias_of: internal-error-30f4cdc541
steps:
  - CYPHER 25 MATCH a = () RETURN COUNT { WITH a WITH max(0) AS b LET c = 0 }
kind: internal-error
oracle: error
signature: Did not find _ in the slot configuration of Projection _
vague: true
message: Did not find `a` in the slot configuration of Projection (Id(3))
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+55306ec2270f408c
dinkel: 0.1.0
signer: 1
seed: 7000149
profile: default
fixed_by:
  release: 2026.10.2
end: finding
