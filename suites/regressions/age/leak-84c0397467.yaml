format: 4
id: leak-84c0397467
state: open
issue: ""
note: The backend keeps memory for each query with a path of variable length.
steps:
  - CREATE ()
  - MATCH ()-[*]-() RETURN 0
kind: leak
oracle: cost
signature: memory kept for each run
vague: true
message: each repeat of the last statement keeps 3046 allocated bytes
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
  work:
    - 0
    - 61160
    - 244560
    - 834416
    - 2668096
    - 6335336
  other_work:
    - 0
    - 0
    - 0
    - 0
    - 0
    - 0
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+8770032a3ac44668
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 3
end: finding
