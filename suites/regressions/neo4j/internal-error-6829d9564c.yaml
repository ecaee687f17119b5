format: 1
id: internal-error-6829d9564c
state: open
issue: ""
steps:
  - FOREACH (a IN COLLECT { RETURN 1.0 / 0.0 } | MERGE ())
kind: internal-error
oracle: error
signature: "well formed, but: floating _ is too large"
vague: true
message: floating point number is too large
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 23
profile: deep
end: finding
