format: 2
id: wrong-result-53238eec95
state: open
issue: ""
alias_of: crash-142902f919
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b INT64)
  - MATCH (a) RETURN a.b AS b, a.b AS c UNION RETURN 1 AS b, 0 AS c
kind: wrong-result
oracle: model
signature: other values with union
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [1, 0] is missing from rows 1 to 1."
  expected: 1, 0
  actual: 0, 0
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 904085
profile: default
end: finding
