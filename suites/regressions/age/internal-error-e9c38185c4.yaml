format: 2
id: internal-error-e9c38185c4
state: intended
issue: ""
note: AGE reads this as a list comprehension, and its tests expect the error.
steps:
  - RETURN [0 IN []]
kind: internal-error
oracle: error
signature: "well formed, but: syntax error at or near IN"
vague: true
message: syntax error at or near IN
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 259
profile: default
frames:
  - extract_iter_variable_name
end: finding
