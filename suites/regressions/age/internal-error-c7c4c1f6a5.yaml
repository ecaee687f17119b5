format: 1
id: internal-error-c7c4c1f6a5
state: open
issue: ""
steps:
  - CREATE (), (), () MERGE () CREATE ()-[a:A]->() RETURN endNode(a)
kind: internal-error
oracle: error
signature: in get_vertex
vague: false
message: graphid 281474976710665 does not exist
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 1828
profile: default
frames:
  - get_vertex
end: finding
