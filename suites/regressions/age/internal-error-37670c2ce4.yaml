format: 3
id: internal-error-37670c2ce4
state: open
issue: ""
steps:
  - MATCH (a) RETURN *, max(0)
kind: internal-error
oracle: error
signature: "well formed, but: _ must be either part of an explicitly listed key or used inside an aggregate function"
vague: true
code: 42803
message: "\"a\" must be either part of an explicitly listed key or used inside an aggregate function"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+e279625f175112df
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 800003
profile: default
frames:
  - check_ungrouped_columns_walker
end: finding
