format: 1
id: wrong-result-801dc7f9a4
state: open
issue: ""
steps:
  - UNWIND [0] AS a RETURN CASE WHEN CASE 0 WHEN a THEN true END THEN 0 END
kind: wrong-result
oracle: model
signature: other values with case
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [0] is missing from rows 1 to 1."
  expected: 0
  actual: "null"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 905491
profile: default
end: finding
