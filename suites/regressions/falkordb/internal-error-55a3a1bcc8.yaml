format: 2
id: internal-error-55a3a1bcc8
state: open
issue: ""
alias_of: internal-error-b83cc406be
steps:
  - CREATE ()-[:A]->()
  - MATCH ()-[a]-(b) WITH b WHERE a.a RETURN 0
kind: internal-error
oracle: error
signature: "_AR_EXP_UpdateEntityIdx: Unable to locate _ value with alias _ within the record"
vague: true
message: "_AR_EXP_UpdateEntityIdx: Unable to locate a value with alias a within the record"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 197414
profile: default
end: finding
