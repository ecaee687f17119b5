format: 2
id: wrong-result-0ba7a3f83d-3
state: open
issue: https://github.com/LadybugDB/ladybug/issues/285
alias_of: wrong-result-0ba7a3f83d
steps:
  - CREATE NODE TABLE A(a UUID DEFAULT gen_random_uuid() PRIMARY KEY, b INT)
  - "UNWIND [1, 1] AS a MERGE (:A {b: a}) RETURN 0"
kind: wrong-result
oracle: model
signature: missing rows with merge
vague: true
message: missing rows, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: expected 2 rows but got 1."
  expected: |
    0
    0

  actual: 0
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 effcc61ae759d4ea
dinkel: 0.1.0
signer: 2
end: finding
