format: 1
id: internal-error-505312210c
state: open
issue: ""
steps:
  - CREATE a = () RETURN a
kind: internal-error
oracle: error
signature: "well formed, but: _ not defined"
vague: true
message: "'a' not defined"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 40
profile: default
end: finding
