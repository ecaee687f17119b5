format: 3
id: crash-59c3250dcb
state: open
issue: ""
alias_of: internal-error-3784931413
steps:
  - CREATE () MERGE (a) ON MATCH SET a.a = id(a)
kind: crash
oracle: error
signature: in age_id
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
seed: 902823
profile: default
frames:
  - age_id
end: finding
