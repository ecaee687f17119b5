format: 3
id: internal-error-30f4cdc541
state: fixed
issue: ""
needs:
  - CYPHER 5
steps:
  - "CREATE (a), ({a: COUNT { CALL db.ping() YIELD success WHERE true RETURN 0 }})"
kind: internal-error
oracle: error
signature: Did not find _ in the slot configuration of Argument _
vague: true
message: Did not find `a` in the slot configuration of Argument (Id(5))
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1
dinkel: 0.1.0
signer: 1
seed: 103617
profile: deep
fixed_by:
  release: 2026.10.2
end: finding
