format: 1
id: internal-error-04d5700b7c
state: fixed
issue: ""
steps:
  - MATCH SHORTEST 1 ()-[a*0]-() RETURN *
kind: internal-error
oracle: error
signature: Did not find _ in the slot configuration of StatefulShortestPath _
vague: true
message: Did not find `  a@3` in the slot configuration of StatefulShortestPath (Id(1))
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+e1d2c7648414476a
dinkel: 0.1.0
signer: 1
seed: 7
profile: paper
fixed_by:
  release: 2026.10.2
end: finding
