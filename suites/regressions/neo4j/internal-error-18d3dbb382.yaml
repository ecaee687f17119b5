format: 1
id: internal-error-18d3dbb382
state: open
issue: ""
steps:
  - MATCH a = (()--() WHERE nullIf(COUNT { () }, true))+ RETURN 0
kind: internal-error
oracle: error
signature: "well formed, but: From within _ quantified _ pattern, one may only reference variables, that are already bound in _ previous _ c..."
vague: true
message: From within a quantified path pattern, one may only reference variables, that are already bound in a previous `MATCH` clause. In this case, `a` is defined in the same `MATCH` clause as (()--() WHERE CASE WHEN COUNT { MATCH () } = true THEN NULL ELSE COUNT { MATCH () } END)+.
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+55306ec2270f408c
dinkel: 0.1.0
signer: 1
seed: 7000267
profile: default
end: finding
