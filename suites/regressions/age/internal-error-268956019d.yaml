format: 2
id: internal-error-268956019d
state: open
issue: ""
alias_of: internal-error-021024f3e9
steps:
  - "CREATE (a)-[:A]->(b)-[c:A]->(), (:B) WITH * OPTIONAL MATCH (:B {a: all(e IN [d IN [] | c] WHERE true)}) RETURN 0"
kind: internal-error
oracle: error
signature: in fix_join_expr_mutator
vague: false
message: variable not found in subplan target lists
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1008528
profile: default
frames:
  - fix_join_expr_mutator
end: finding
