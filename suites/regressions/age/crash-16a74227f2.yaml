format: 3
id: crash-16a74227f2
state: open
issue: ""
steps:
  - CREATE ()-[:A]->()
  - MATCH ()-[a]-() RETURN a ENDS WITH 0
kind: crash
oracle: error
signature: in agtype_string_match_ends_with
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
seed: 905208
profile: default
frames:
  - agtype_string_match_ends_with
end: finding
