format: 2
id: wrong-result-75ae0dcd31
state: intended
issue: ""
note: AGE's tests expect this label in the paths of a variable-length pattern.
steps:
  - CREATE ()-[:A]->()
  - MATCH a = ()-[*]-() RETURN a
kind: wrong-result
oracle: model
signature: other values with named-path, variable-length
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [()-[:A]->()] is missing from rows 1 to 2."
  expected: |
    ()-[:A]->()
    ()<-[:A]-()

  actual: |
    (:_ag_label_vertex)-[:A]->(:_ag_label_vertex)
    (:_ag_label_vertex)<-[:A]-(:_ag_label_vertex)

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+3ff5985bb2425761
dinkel: 0.1.0
signer: 1
seed: 777222
profile: default
end: finding
