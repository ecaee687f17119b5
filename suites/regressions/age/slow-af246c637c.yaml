format: 4
id: slow-af246c637c
state: open
issue: ""
note: "IN with a list of variables uses no index, whereas = does."
steps:
  - "UNWIND range(1, 200) AS i CREATE (:A {k: i})"
  - :native ANALYZE
  - UNWIND range(1, 200) AS i MATCH (a:A) WHERE a.k IN [i, -i] RETURN count(a)
kind: slow
oracle: cost
signature: "key-in-list: more work than an equal statement"
vague: false
message: "the last statement takes 22 times the work of an equal statement: 43150 against 1974 microseconds of CPU time"
cost:
  measure: microseconds of CPU time
  compared_with: an equal statement
  other_steps:
    - "UNWIND range(1, 200) AS i CREATE (:A {k: i})"
    - :native ANALYZE
    - UNWIND range(1, 200) AS i UNWIND [i, -i] AS j MATCH (a:A) WHERE a.k = j RETURN count(a)
  sizes:
    - 22
    - 67
    - 200
  work:
    - 987
    - 5506
    - 43150
  other_work:
    - 595
    - 1099
    - 1974
  plan: |
    Aggregate
      Nested Loop
            ProjectSet
                  Result
            Materialize
                  Seq Scan on "A" a

  other_plan: |
    Aggregate
      Hash Join
            ProjectSet
                  ProjectSet
                        Result
            Hash
                  Seq Scan on "A" a

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+8770032a3ac44668
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 3
seed: 140
profile: default
end: finding
