format: 2
id: internal-error-7023ed2070
state: open
issue: ""
alias_of: internal-error-e56ac2d0c4
steps:
  - CREATE ()-[:A]->(a), ()-[:A]->(a)
  - MATCH a = ()-[*]-(b) DELETE b RETURN a, b
kind: internal-error
oracle: error
signature: in get_vertex_entry_properties
vague: false
message: "get_vertex_entry_properties: stale TID - vertex entry references a tuple that is no longer visible"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+3ff5985bb2425761
dinkel: 0.1.0
signer: 1
seed: 1356
profile: deep
frames:
  - get_vertex_entry_properties
end: finding
