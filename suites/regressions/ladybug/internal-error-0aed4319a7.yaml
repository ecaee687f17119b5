format: 2
id: internal-error-0aed4319a7
state: intended
issue: ""
alias_of: internal-error-1bf892711e
steps:
  - MATCH a = ()--(), b = () RETURN [a, b]
kind: internal-error
oracle: error
signature: "Runtime exception: Casting between _ is not implemented"
vague: true
message: "Runtime exception: Casting between RECURSIVE_REL and RECURSIVE_REL is not implemented."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 483
profile: default
end: finding
