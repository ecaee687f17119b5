format: 3
id: internal-error-2c274c250a
state: open
issue: ""
steps:
  - :begin
  - MERGE (:A)
  - :session 2
  - MERGE (:A)
  - :session 1
  - :commit
kind: internal-error
oracle: error
signature: "well formed, but: relation _ already exists"
vague: true
message: relation "A" already exists
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
dinkel: 0.1.0
signer: 2
seed: 24
profile: history
frames:
  - heap_create_with_catalog
end: finding
