format: 1
id: wrong-result-bc58b7af47
state: open
issue: ""
steps:
  - RETURN rTrim('a', 'a')
kind: wrong-result
oracle: rewrite
signature: other values with rtrim()
vague: true
message: other values, by the check 'rewrite/literal-as-parameter'
mismatch:
  check: rewrite/literal-as-parameter
  reason: A parameter is the same as its value.
  compared_with:
    - CYPHER z_0='a' z_1='a' RETURN rTrim($z_0, $z_1)
  expected: "''"
  actual: "'a'"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.10.2
build_id: 2026.10.2+bc5449930f484a9c
dinkel: 0.1.0
signer: 2
seed: 7
profile: default
end: finding
