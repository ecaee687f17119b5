format: 1
id: internal-error-e56ac2d0c4
state: open
issue: ""
steps:
  - CREATE (a)<-[:A]-()-[:A]->() WITH * OPTIONAL MATCH ()-[*]-(b) DELETE a CREATE () RETURN 0
kind: internal-error
oracle: error
signature: in add_valid_vertex_edges
vague: false
message: "add_valid_vertex_edges: no vertex found"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+3ff5985bb2425761
dinkel: 0.1.0
signer: 1
seed: 560
profile: deep
frames:
  - add_valid_vertex_edges
end: finding
