format: 2
id: internal-error-008606f415
state: intended
issue: ""
note: FalkorDB refuses a DELETE with nothing before it on purpose.
steps:
  - DELETE null[0]
kind: internal-error
oracle: error
signature: Delete was constructed without _ child operation
vague: true
message: Delete was constructed without a child operation
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 174
profile: default
end: finding
