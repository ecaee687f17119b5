format: 1
id: internal-error-c58d6aadf0
state: open
issue: ""
steps:
  - RETURN [a IN collect(0) | 0]
kind: internal-error
oracle: error
signature: "well formed, but: aggregate functions are not allowed in functions in FROM"
vague: true
message: aggregate functions are not allowed in functions in FROM
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 685
profile: default
frames:
  - check_agglevels_and_constraints
end: finding
