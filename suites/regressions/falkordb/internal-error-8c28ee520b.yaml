format: 2
id: internal-error-8c28ee520b
state: intended
issue: ""
note: FalkorDB's tests expect this error for a pattern that stands as a value.
steps:
  - "CREATE ({a: ()--()})"
kind: internal-error
oracle: error
signature: Encountered unhandled type in inlined properties
vague: true
message: Encountered unhandled type in inlined properties.
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 9
profile: default
end: finding
