format: 2
id: wrong-result-93776baaae
state: open
issue: ""
alias_of: wrong-result-36f282bb8c
steps:
  - CREATE ()-[:A]->() WITH * MATCH ()-[a:A]-() RETURN *
kind: wrong-result
oracle: model
signature: other values with create, match, star, with
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [[:A]] is missing from rows 1 to 2."
  expected: |
    [:A]
    [:A]

  actual: |
    null
    null

reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 7207
profile: default
end: finding
