format: 2
id: internal-error-f7c4d6e331
state: open
issue: ""
alias_of: internal-error-84e8462d6a
steps:
  - CYPHER a=true RETURN list_filter(0, a -> $a)
kind: internal-error
oracle: error
signature: "Assertion failed in file _ on line _: UNREACHABLE_CODE"
vague: true
message: "Assertion failed in file \"/__w/ladybug/ladybug/src/include/parser/expression/parsed_parameter_expression.h\" on line 21: UNREACHABLE_CODE"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 26
profile: default
end: finding
