format: 1
id: internal-error-284dae2ed7
state: open
issue: ""
steps:
  - CREATE (:A) WITH * OPTIONAL MATCH (a:A) WHERE null RETURN COUNT { (a) }
kind: internal-error
oracle: error
signature: in _extract_label_id
vague: false
message: graph_oid must not be null
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1000059
profile: default
frames:
  - _extract_label_id
end: finding
