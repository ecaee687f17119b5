format: 2
id: internal-error-9f60c825e8
state: open
issue: ""
alias_of: internal-error-44c9d8f99e
steps:
  - "UNWIND [{a: true}] AS a RETURN CASE WHEN a.a THEN 0 END"
kind: internal-error
oracle: error
signature: bad_function_call
vague: true
message: bad_function_call
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 901149
profile: default
end: finding
