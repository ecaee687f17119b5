format: 2
id: internal-error-bb67c70fb2
state: open
issue: ""
alias_of: internal-error-3e97e6e961
steps:
  - RETURN all(a IN [] WHERE ()--())
kind: internal-error
oracle: error
signature: "Assertion failed in file _ on line _: UNREACHABLE_CODE"
vague: true
message: "Assertion failed in file \"/__w/ladybug/ladybug/src/include/parser/expression/parsed_subquery_expression.h\" on line 44: UNREACHABLE_CODE"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 46a5ffa08e27c911
dinkel: 0.1.0
signer: 2
seed: 800028
profile: default
end: finding
