format: 1
id: internal-error-631ebedee5
state: open
issue: ""
steps:
  - RETURN null.a
kind: internal-error
oracle: error
signature: Cannot evaluate expression with type VARIABLE
vague: true
message: Cannot evaluate expression with type VARIABLE.
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 46a5ffa08e27c911
dinkel: 0.1.0
signer: 2
seed: 800056
profile: default
end: finding
