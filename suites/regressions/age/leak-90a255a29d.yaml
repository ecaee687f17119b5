format: 4
id: leak-90a255a29d
state: open
issue: ""
note: "A DELETE whose statement fails keeps 8 MB in the backend."
steps:
  - "CREATE ()-[:A]->({a: 5})"
  - MATCH (a)-[b]-() DELETE b RETURN 0 / (a.a - 5)
  - :reset
kind: leak
oracle: cost
signature: memory kept for each run
vague: true
message: each repeat of the script keeps 8461977 allocated bytes
cost:
  measure: allocated bytes
  compared_with: ""
  sizes:
    - 0
    - 20
    - 80
  work:
    - 0
    - 169239096
    - 676958128
  other_work:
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
seed: 160
profile: default
end: finding
