format: 4
id: leak-a3bedc1c82
state: open
issue: ""
alias_of: leak-77e34903f4
steps:
  - CREATE NODE TABLE A(k INT64 PRIMARY KEY, g INT64, v INT64, s STRING)
  - CREATE NODE TABLE B(k INT64 PRIMARY KEY, g INT64, v INT64)
  - CREATE REL TABLE R(FROM A TO B, w INT64)
  - CYPHER ks=[] UNWIND $ks AS k MATCH (a)--() RETURN a
kind: leak
oracle: cost
signature: memory kept for each text
vague: true
message: each repeat of the last statement, with another comment in its text, keeps 190255 resident bytes
cost:
  measure: resident bytes
  compared_with: ""
  sizes:
    - 0
    - 20
    - 80
    - 280
    - 880
  work:
    - 0
    - 3833856
    - 15269888
    - 53342208
    - 167424000
  other_work:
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
seed: 180
profile: default
end: finding
