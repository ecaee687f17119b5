format: 2
id: internal-error-79a61f8cc8
state: open
issue: ""
alias_of: internal-error-b9af90d008
steps:
  - OPTIONAL MATCH (a) MATCH (), (a) RETURN 0
kind: internal-error
oracle: error
signature: unordered_map::at
vague: true
message: unordered_map::at
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 159
profile: default
end: finding
