format: 1
id: internal-error-2634cb259c
state: open
issue: ""
steps:
  - CREATE ()-[:A]->() MERGE () MERGE a = ()-[:B]-()
kind: internal-error
oracle: error
signature: in make_path
vague: false
message: "a path is of the form: [vertex, (edge, vertex)*i] where i >= 0"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 93
profile: default
frames:
  - make_path
end: finding
