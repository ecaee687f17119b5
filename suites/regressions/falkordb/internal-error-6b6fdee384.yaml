format: 1
id: internal-error-6b6fdee384
state: open
issue: ""
steps:
  - RETURN ()--() XOR true
kind: internal-error
oracle: error
signature: "well formed, but: Type mismatch: expected _ but was _"
vague: true
message: "Type mismatch: expected Boolean or Null but was List"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 105
profile: default
end: finding
