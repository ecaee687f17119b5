format: 1
id: internal-error-859fa9c39b
state: open
issue: ""
steps:
  - CALL { MATCH (a) RETURN * } CALL { WITH a CREATE () }
kind: internal-error
oracle: error
signature: "well formed, but: _ not defined"
vague: true
message: "'a' not defined"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 209
profile: default
end: finding
