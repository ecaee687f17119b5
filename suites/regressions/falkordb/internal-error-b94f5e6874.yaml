format: 2
id: internal-error-b94f5e6874
state: open
issue: ""
alias_of: internal-error-b83cc406be
steps:
  - CREATE (a) WITH * MATCH b = () SET a.a = b
kind: internal-error
oracle: error
signature: "_AR_EXP_UpdateEntityIdx: Unable to locate _ value with alias _ within the record"
vague: true
message: "_AR_EXP_UpdateEntityIdx: Unable to locate a value with alias b within the record"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 783
profile: default
end: finding
