format: 2
id: wrong-result-b7dd7f745e
state: intended
issue: ""
alias_of: wrong-result-239dab2b2b
note: LadybugDB's tests expect false where the list holds null.
steps:
  - RETURN 0 IN [null]
kind: wrong-result
oracle: model
signature: other values with in
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [null] is missing from rows 1 to 1."
  expected: "null"
  actual: false
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 effcc61ae759d4ea
dinkel: 0.1.0
signer: 2
end: finding
