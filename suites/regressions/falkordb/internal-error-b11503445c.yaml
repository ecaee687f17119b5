format: 2
id: internal-error-b11503445c
state: intended
issue: ""
alias_of: wrong-result-ca2a338a21
steps:
  - CREATE ()-[:A]->()
  - MATCH ()-[a*]-() RETURN list.insertListElements(a, a, 0)
kind: internal-error
oracle: error
signature: "well formed, but: Type mismatch: expected _ but was _"
vague: true
message: "Type mismatch: expected List or Null but was Path"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 6015
profile: default
end: finding
