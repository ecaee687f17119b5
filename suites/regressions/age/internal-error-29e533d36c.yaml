format: 2
id: internal-error-29e533d36c
state: open
issue: ""
alias_of: crash-a21a0ed602
steps:
  - OPTIONAL MATCH a = () WHERE EXISTS { MATCH () RETURN a AS b } RETURN 0
kind: internal-error
oracle: error
signature: in ReplaceVarFromTargetList
vague: false
message: could not find replacement targetlist entry for attno 2
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1021245
profile: default
frames:
  - ReplaceVarFromTargetList
end: finding
