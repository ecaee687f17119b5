format: 1
id: internal-error-863b0791f6
state: open
issue: ""
steps:
  - CREATE (a)-[:A]->(), ()-[:A]->(a)
  - MATCH ()--(a) CREATE ()-[:A]->(a) DETACH DELETE a
kind: internal-error
oracle: error
signature: "well formed, but: _ assigned to variable _ was deleted"
vague: true
message: vertex assigned to variable a was deleted
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1006033
profile: default
frames:
  - create_vertex
end: finding
