format: 3
id: crash-098bcb8563
state: open
issue: ""
alias_of: crash-25d84422fc
steps:
  - CREATE (:A)
  - "MATCH (a) MERGE ({a: COUNT { (a)-[*]-() }})"
kind: crash
oracle: error
signature: in age_vle
vague: false
code: SIGSEGV
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+84faf6911e4967e9
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 904553
profile: default
frames:
  - age_vle
end: finding
