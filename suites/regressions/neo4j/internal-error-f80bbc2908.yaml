format: 1
id: internal-error-f80bbc2908
state: open
issue: ""
steps:
  - RETURN [()--() | 0][-2]
kind: internal-error
oracle: error
signature: "well formed, but: LIMIT: Invalid input. _ is not _ valid value. Must be _ non-negative _"
vague: true
message: "LIMIT: Invalid input. '-1' is not a valid value. Must be a non-negative integer."
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 144
profile: deep
end: finding
