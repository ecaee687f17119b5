format: 1
id: internal-error-e336a31e42
state: open
issue: ""
steps:
  - "RETURN [(:$any('a') {a: [()--() | 0]})--() | 0]"
kind: internal-error
oracle: error
signature: Did not find _ in the slot configuration of DynamicLabelNodeLookup _
vague: true
message: Did not find `  UNNAMED9` in the slot configuration of DynamicLabelNodeLookup (Id(4))
reduced: true
replays: flaky
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1
dinkel: 0.1.0
signer: 1
seed: 101944
profile: deep
end: finding
