format: 3
id: wrong-result-951ec3d4d9
state: open
issue: ""
alias_of: crash-d2fa27a425
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b INT, c STRING, d STRING)
  - "CREATE (:A {a: 1})"
  - :begin
  - COPY A FROM (UNWIND range(14, 15) AS i RETURN i AS k, i, 'a line of more than twelve bytes, ', to_string(i))
  - :rollback
  - "CREATE (:A {a: 0})"
kind: wrong-result
oracle: model
signature: stored graph with :begin, :rollback, copy
vague: true
message: stored graph, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: no node is like (:A {a: 0}) with its relationships."
  expected: |
    (:A {a: 0})
    (:A {a: 1})

  actual: |
    (:A {a: 14, b: 14, c: 'a line of more than twelve bytes, ', d: '14'})
    (:A {a: 1})

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 7b17dc533e7319d2
dinkel: 0.1.0
signer: 2
seed: 700081
profile: history
end: finding
