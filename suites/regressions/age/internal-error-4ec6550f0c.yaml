format: 2
id: internal-error-4ec6550f0c
state: open
issue: ""
alias_of: internal-error-aa425c5151
steps:
  - MERGE (a) MERGE (b) ON CREATE SET a.a = b[0]
kind: internal-error
oracle: error
signature: in agtype_access_operator
vague: false
message: binary container must be a VLE vpc
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 33
profile: default
frames:
  - agtype_access_operator
end: finding
