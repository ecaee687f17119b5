format: 1
id: internal-error-b9af90d008
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE REL TABLE B(FROM A TO A, b STRING[])
  - MATCH ()-[a]-() MERGE () ON MATCH SET a.b = []
kind: internal-error
oracle: error
signature: unordered_map::at
vague: true
message: unordered_map::at
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 295
profile: default
end: finding
