format: 4
id: leak-4a6bbb537c
state: open
issue: ""
note: "pageRank() keeps memory at each call."
steps:
  - CALL algo.pageRank(null, null)
kind: leak
oracle: cost
signature: memory kept for each run
vague: true
message: each repeat of the last statement keeps 284 allocated bytes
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
    - 5280
    - 21120
    - 58560
    - 217984
    - 535616
    - 1272984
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
end: finding
