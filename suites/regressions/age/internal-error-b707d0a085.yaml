format: 3
id: internal-error-b707d0a085
state: open
issue: ""
steps:
  - CREATE ()
  - :begin
  - MATCH (a) DELETE a
  - :session 2
  - MATCH (a) DELETE a
  - :session 1
  - :commit
kind: internal-error
oracle: error
signature: in delete_entity
vague: false
message: Entity could not be locked for updating
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
dinkel: 0.1.0
signer: 2
seed: 3
profile: history
frames:
  - delete_entity
end: finding
