format: 2
id: internal-error-139d9e30f7
state: open
issue: ""
alias_of: internal-error-84e8462d6a
steps:
  - RETURN is_trail(null)
kind: internal-error
oracle: error
signature: "Runtime exception: Trying to _ create _ vector with _ type. This should not happen. Data type is expected to b..."
vague: true
message: "Runtime exception: Trying to a create a vector with ANY type. This should not happen. Data type is expected to be resolved during binding."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 217
profile: default
end: finding
