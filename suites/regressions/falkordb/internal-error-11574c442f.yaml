format: 2
id: internal-error-11574c442f
state: intended
issue: ""
alias_of: wrong-result-ca2a338a21
steps:
  - CREATE ()-[:A]->(a) WITH * MATCH ()-[b*]-() RETURN list.dedup(b)
kind: internal-error
oracle: error
signature: "well formed, but: Type mismatch: expected _ but was _"
vague: true
message: "Type mismatch: expected List or Null but was Path"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 378
profile: default
end: finding
