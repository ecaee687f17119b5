format: 3
id: wrong-result-d776db5735
state: open
issue: ""
alias_of: internal-error-209c30d269
steps:
  - CREATE ()
  - MATCH ()-[*0]-(a) RETURN *
kind: wrong-result
oracle: model
signature: other values with variable-length
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [()] is missing from rows 1 to 1."
  expected: ()
  actual: (), ()
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+e279625f175112df
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 804949
profile: default
end: finding
