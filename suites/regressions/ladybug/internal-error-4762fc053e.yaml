format: 2
id: internal-error-4762fc053e
state: open
issue: ""
alias_of: internal-error-44c9d8f99e
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE ()
  - "MATCH (a) WHERE {b: a = a}.b RETURN 0"
kind: internal-error
oracle: error
signature: bad_function_call
vague: true
message: bad_function_call
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1003361
profile: default
end: finding
