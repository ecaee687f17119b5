format: 2
id: wrong-result-f3e0889b3b
state: intended
issue: ""
alias_of: wrong-result-f76b2cb85b
note: LadybugDB's string concatenation leaves out null on purpose.
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY, b STRING)
  - MERGE (a:A) RETURN a.b + ''
kind: wrong-result
oracle: model
signature: other values with +, merge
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
build_id: 0.22.0 ed044b78f6912f94
dinkel: 0.1.0
signer: 1
seed: 778037
profile: default
end: finding
