format: 1
id: wrong-result-c311cb59b5
state: open
issue: ""
steps:
  - "CYPHER 25 UNWIND [0, 0] AS a CREATE (b) UNWIND [0, 0] AS c MERGE (b)-[:A]-()-[:$('1') {a: 0}]-()-[:A {b: 0}]-()"
kind: wrong-result
oracle: rewrite
signature: stored graph with dynamic-label, merge
vague: true
message: stored graph, by the check 'rewrite/neutral-unwind'
mismatch:
  check: rewrite/neutral-unwind
  reason: Unwinding a list of one item keeps every row once.
  compared_with:
    - "CYPHER 25 UNWIND [0, 0] AS a WITH * UNWIND [0] AS z_2 CREATE (b) WITH * UNWIND [0] AS z_1 UNWIND [0, 0] AS c WITH * UNWIND [0] AS z_0 MERGE (b)-[:A]-()-[:$('1') {a: 0}]-()-[:A {b: 0}]-()"
  expected: |
    ()
    ()
    ()
    ()
    ()
    ()
    ()
    ()
    ()
    ()
    ()
    (), [:A {b: 0}], ()
    ... 20 in all

  actual: |
    ()
    ()
    ()
    ()
    ()
    ()
    ()
    ()
    (), [:A {b: 0}], ()
    (), [:A {b: 0}], ()
    (), [:A], ()
    (), [:A], ()
    ... 14 in all

reduced: true
replays: flaky
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 381
profile: deep
end: finding
