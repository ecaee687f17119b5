format: 4
id: slow-537b860368
state: open
issue: ""
note: "An id that is IN a list is found by nested scans, whereas = is joined by a hash."
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY)
  - CREATE NODE TABLE B(a INT PRIMARY KEY)
  - CREATE REL TABLE C(FROM A TO B)
  - "UNWIND range(1, 1800) AS i CREATE ({a: i})-[:C]->({a: i})"
  - MATCH (x:A) WITH id(x) AS i MATCH (a) WHERE id(a) IN [i] RETURN count(a)
kind: slow
oracle: cost
signature: "id-in-list: more work than an equal statement"
vague: false
message: "the last statement takes 44 times the work of an equal statement: 81165 against 1846 microseconds of CPU time"
cost:
  measure: microseconds of CPU time
  compared_with: an equal statement
  other_steps:
    - CREATE NODE TABLE A(a INT PRIMARY KEY)
    - CREATE NODE TABLE B(a INT PRIMARY KEY)
    - CREATE REL TABLE C(FROM A TO B)
    - "UNWIND range(1, 1800) AS i CREATE ({a: i})-[:C]->({a: i})"
    - MATCH (x:A) WITH id(x) AS i MATCH (a) WHERE id(a) = i RETURN count(a)
  sizes:
    - 67
    - 200
    - 600
    - 1800
  work:
    - 1893
    - 2661
    - 12098
    - 81165
  other_work:
    - 1513
    - 1193
    - 2005
    - 1846
  plan: |
    RESULT_COLLECTOR
    PROJECTION
    AGGREGATE_SCAN
    AGGREGATE_FINALIZE
    AGGREGATE
    PROJECTION
    FILTER
    FLATTEN
    CROSS_PRODUCT
    PROJECTION
    RESULT_COLLECTOR
    SCAN_NODE_TABLE
    SCAN_NODE_TABLE

  other_plan: |
    RESULT_COLLECTOR
    PROJECTION
    AGGREGATE_SCAN
    AGGREGATE_FINALIZE
    AGGREGATE
    PROJECTION
    HASH_JOIN_PROBE
    PROJECTION
    HASH_JOIN_BUILD
    SCAN_NODE_TABLE
    SCAN_NODE_TABLE

reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 0749fc5dd3c08108
dinkel: 0.1.0
signer: 3
seed: 180
profile: default
end: finding
