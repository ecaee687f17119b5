format: 2
id: internal-error-a30cb75d8f
state: intended
issue: ""
alias_of: wrong-result-ca2a338a21
steps:
  - CREATE ()
  - MATCH ()-[a*0]-() RETURN [b IN a | 0]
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
seed: 128
profile: default
end: finding
