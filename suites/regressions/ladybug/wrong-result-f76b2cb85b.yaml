format: 2
id: wrong-result-f76b2cb85b
state: intended
issue: ""
note: LadybugDB's string concatenation leaves out null on purpose.
steps:
  - RETURN '' + CASE WHEN false THEN '' END
kind: wrong-result
oracle: model
signature: other values with +, case
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: "''"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1000025
profile: default
end: finding
