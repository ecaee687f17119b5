format: 2
id: internal-error-4577a721b4
state: open
issue: ""
alias_of: internal-error-f80bbc2908
steps:
  - RETURN [()--() | 0][..null]
kind: internal-error
oracle: error
signature: "well formed, but: Expected _ numeric value for _, but got _"
vague: true
message: Expected a numeric value for org.neo4j.cypher.internal.runtime.interpreted.commands.expressions.NumericHelper$@4226ccee, but got null
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1+a9e571b44c7e2687
dinkel: 0.1.0
signer: 1
seed: 153
profile: deep
end: finding
