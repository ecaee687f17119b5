format: 1
id: internal-error-b1ca167c8e
state: open
issue: ""
steps:
  - MATCH (a) RETURN collect(coalesce(a, null)) AS b
kind: internal-error
oracle: error
signature: std::bad_array_new_length
vague: true
message: std::bad_array_new_length
reduced: true
replays: flaky
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 27
profile: default
end: finding
