format: 4
id: leak-274bdba4a0
state: open
issue: ""
note: "A shortest path in a list is not freed."
steps:
  - CREATE ()-[:R]->()
  - MATCH (a)--(c) RETURN [shortestPath((a)-[:R]->(c))]
kind: leak
oracle: cost
signature: memory kept for each run
vague: true
message: each repeat of the last statement keeps 16 allocated bytes
cost:
  measure: allocated bytes
  compared_with: ""
  sizes:
    - 0
    - 20
    - 80
    - 280
    - 880
    - 2080
    - 4480
  work:
    - 0
    - 320
    - 1280
    - 4480
    - 14080
    - 33280
    - 71680
  other_work:
    - 0
    - 0
    - 0
    - 0
    - 0
    - 0
    - 0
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
