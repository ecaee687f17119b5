format: 2
id: internal-error-b5173846e2
state: open
issue: ""
alias_of: internal-error-18d3dbb382
steps:
  - CYPHER 25 MATCH a = SHORTEST 1 ()--(WHERE EXISTS { FILTER true RETURN 0 }) RETURN 0
kind: internal-error
oracle: error
signature: "well formed, but: From within _ parenthesized _ pattern, one may only reference variables, that are already bound in _ previous ..."
vague: true
message: From within a parenthesized path pattern, one may only reference variables, that are already bound in a previous `MATCH` clause. In this case, `a` is defined in the same `MATCH` clause as ((`  UNNAMED0`)-[`  UNNAMED1`]-(`  UNNAMED2`) WHERE EXISTS { WITH a AS a WHERE true RETURN $`  AUTOINT0` AS `0` }).
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+55306ec2270f408c
dinkel: 0.1.0
signer: 1
seed: 916
profile: deep
end: finding
