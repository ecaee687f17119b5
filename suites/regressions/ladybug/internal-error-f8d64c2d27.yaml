format: 2
id: internal-error-f8d64c2d27
state: open
issue: ""
alias_of: internal-error-84e8462d6a
steps:
  - RETURN collect(DISTINCT null)
kind: internal-error
oracle: error
signature: "Assertion failed in file _ on line _: UNREACHABLE_CODE"
vague: true
message: "Assertion failed in file \"/__w/ladybug/ladybug/src/common/types/types.cpp\" on line 324: UNREACHABLE_CODE"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 284
profile: default
end: finding
