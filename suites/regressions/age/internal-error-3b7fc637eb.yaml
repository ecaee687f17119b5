format: 2
id: internal-error-3b7fc637eb
state: open
issue: ""
alias_of: crash-a21a0ed602
steps:
  - OPTIONAL MATCH ()--(a) WHERE EXISTS { MATCH () UNWIND a AS b } RETURN 0
kind: internal-error
oracle: error
signature: in find_base_rel
vague: false
message: no relation entry for relid 3
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 233
profile: default
frames:
  - find_base_rel
end: finding
