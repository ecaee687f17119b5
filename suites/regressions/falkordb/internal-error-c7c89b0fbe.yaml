format: 2
id: internal-error-c7c89b0fbe
state: open
issue: ""
alias_of: internal-error-0043c126b9
steps:
  - "FOREACH (a IN [] | MERGE (b {a: [()--() | 0]}) REMOVE b:A)"
kind: internal-error
oracle: error
signature: "well formed, but: _ not defined"
vague: true
message: "'b' not defined"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 289
profile: default
end: finding
