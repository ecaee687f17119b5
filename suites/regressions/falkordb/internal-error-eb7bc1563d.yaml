format: 3
id: internal-error-eb7bc1563d
state: intended
issue: ""
alias_of: internal-error-8c28ee520b
steps:
  - MATCH ()-[$a]-() RETURN 0
kind: internal-error
oracle: error
signature: Encountered unhandled type in inlined properties
vague: true
message: Encountered unhandled type in inlined properties.
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 7e201831071b5148
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
seed: 716
profile: default
end: finding
