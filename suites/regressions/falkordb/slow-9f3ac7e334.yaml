format: 4
id: slow-9f3ac7e334
state: open
issue: ""
note: "The plan starts at the end with an inequality, although an equality singles out the other."
steps:
  - "UNWIND range(1, 3) AS i CREATE (:H {k: i})"
  - "UNWIND range(1, 200) AS i CREATE (a:A {k: i, g: i % 7, v: i})-[:R {w: i}]->(:B {k: i, g: 0, v: i})-[:S]->(:C {k: i})-[:T]->(a)"
  - MATCH (a), (h) WHERE h.k = 1 OR h.k = 2 AND a.g = 0 CREATE (a)-[:F]->(h)
  - MATCH (a)-[:F]->(h)<-[:F]-(o) WHERE o.k = 7 AND a.k <> 7 RETURN 0
kind: slow
oracle: cost
signature: "through-hub: more work than the same with its last node matched first"
vague: false
message: "the last statement takes 30 times the work of the same with its last node matched first: 50623 against 1691 microseconds of CPU time"
cost:
  measure: microseconds of CPU time
  compared_with: the same with its last node matched first
  other_steps:
    - "UNWIND range(1, 3) AS i CREATE (:H {k: i})"
    - "UNWIND range(1, 200) AS i CREATE (a:A {k: i, g: i % 7, v: i})-[:R {w: i}]->(:B {k: i, g: 0, v: i})-[:S]->(:C {k: i})-[:T]->(a)"
    - MATCH (a), (h) WHERE h.k = 1 OR h.k = 2 AND a.g = 0 CREATE (a)-[:F]->(h)
    - MATCH (o) WITH * MATCH (a)-[:F]->(h)<-[:F]-(o) WHERE o.k = 7 AND a.k <> 7 RETURN 0
  sizes:
    - 22
    - 67
    - 200
  work:
    - 1417
    - 6801
    - 50623
  other_work:
    - 481
    - 859
    - 1691
  plan: |
    Results
        Project
            Filter
                Conditional Traverse | (a)->(o)
                    Filter
                        All Node Scan | (a)

  other_plan: |
    Results
        Project
            Filter
                Conditional Traverse | (o)->(a)
                    Filter
                        Project
                            All Node Scan | (o)

reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cfaef573de0a979a
server: Redis 8.6.2
dinkel: 0.1.0
signer: 3
seed: 80
profile: default
end: finding
