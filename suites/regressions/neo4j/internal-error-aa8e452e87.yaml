format: 3
id: internal-error-aa8e452e87
state: open
issue: ""
alias_of: internal-error-f80bbc2908
steps:
  - RETURN [()--() | 0][..-2]
kind: internal-error
oracle: error
signature: "well formed, but: LIMIT: Invalid input. _ is not _ valid value. Must be _ non-negative _"
vague: true
code: Neo.ClientError.Statement.ArgumentError
message: "LIMIT: Invalid input. '-1' is not a valid value. Must be a non-negative integer."
reduced: true
replays: always
engine: neo4j
engine_version: 2026.10.2
build_id: 2026.10.2+84be765cbfc96a2b
dinkel: 0.1.0
signer: 2
seed: 900489
profile: default
end: finding
