format: 2
id: internal-error-61d32eb937
state: open
issue: ""
alias_of: internal-error-43188257da
steps:
  - UNWIND [true] AS a WITH NOT a AS b WITH * WHERE NOT b RETURN 0
kind: internal-error
oracle: error
signature: Cannot evaluate expression with type VARIABLE
vague: true
message: Cannot evaluate expression with type VARIABLE.
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1001107
profile: default
end: finding
