format: 4
id: slow-aba69d7867
state: intended
issue: https://github.com/neo4j/neo4j/issues/13417
note: "An index lacks the nodes without the property, so it gives the order only under a condition that excludes those."
steps:
  - "UNWIND range(1, 1111) AS i CREATE (:L {k: i})"
  - CREATE INDEX FOR (n:L) ON (n.k)
  - CALL db.prepareForReplanning()
  - MATCH (l:L) RETURN l.k ORDER BY l.k LIMIT 1
kind: slow
oracle: cost
signature: "smallest: more work than an equal statement"
vague: false
message: "the last statement takes 556 times the work of an equal statement: 4447 against 8 db hits"
cost:
  measure: db hits
  compared_with: an equal statement
  other_steps:
    - "UNWIND range(1, 1111) AS i CREATE (:L {k: i})"
    - CREATE INDEX FOR (n:L) ON (n.k)
    - CALL db.prepareForReplanning()
    - MATCH (l:L) RETURN min(l.k)
  sizes:
    - 41
    - 123
    - 370
    - 1111
  work:
    - 167
    - 495
    - 1483
    - 4447
  other_work:
    - 8
    - 8
    - 8
    - 8
  plan: |
    ProduceResults
      Top
        Projection
          NodeByLabelScan

  other_plan: |
    ProduceResults
      Optional
        Limit
          Projection
            NodeIndexScan

reduced: true
replays: always
engine: neo4j
engine_version: 2026.10.2
build_id: 2026.10.2+446dd281ba1039ba
dinkel: 0.1.0
signer: 4
seed: 7400260
profile: default
end: finding
