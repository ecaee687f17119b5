format: 4
id: leak-77e34903f4
state: open
issue: ""
note: "The Python binding keeps the plan of every text that has parameters."
steps:
  - CREATE NODE TABLE P(k INT64 PRIMARY KEY, s STRING, l INT64[], f DOUBLE)
  - CYPHER l=[] MATCH (p) WHERE p.s CONTAINS '' AND 0 IN $l RETURN 0
kind: leak
oracle: cost
signature: memory kept for each text
vague: true
message: each repeat of the last statement, with another comment in its text, keeps 51361 resident bytes
cost:
  measure: resident bytes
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
    - 1044480
    - 4141056
    - 14479360
    - 45268992
    - 106831872
  other_work:
    - 0
    - 0
    - 0
    - 0
    - 0
    - 0
  distinct_texts: true
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 0749fc5dd3c08108
dinkel: 0.1.0
signer: 3
seed: 160
profile: default
end: finding
