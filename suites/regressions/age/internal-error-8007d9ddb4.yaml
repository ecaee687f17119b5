format: 3
id: internal-error-8007d9ddb4
state: open
issue: ""
steps:
  - CREATE ()
  - :begin
  - MATCH (a) SET a.a = 0
  - :session 2
  - MATCH (a) SET a.a = 0
  - :session 1
  - :commit
kind: internal-error
oracle: error
signature: in update_entity_tuple
vague: false
code: XX000
message: "Entity failed to be updated: 3"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 9
profile: history
frames:
  - update_entity_tuple
end: finding
