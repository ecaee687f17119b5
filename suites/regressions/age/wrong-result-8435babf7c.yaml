format: 2
id: wrong-result-8435babf7c
state: open
issue: ""
alias_of: wrong-result-a627233db7
steps:
  - CREATE ()-[:A]->()
  - "MATCH (a)--(b) SET a = {a: 0} RETURN b"
kind: wrong-result
oracle: model
signature: other values with map-literal, set-property
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [({a: 0})] is missing from rows 1 to 2."
  expected: |
    ({a: 0})
    ({a: 0})

  actual: |
    ()
    ()

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1006180
profile: default
end: finding
