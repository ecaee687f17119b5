format: 1
id: internal-error-9ef2637764
state: open
issue: ""
steps:
  - CREATE INDEX FOR (n:A) ON (n.a)
  - "OPTIONAL MATCH (a) OPTIONAL MATCH (:A {a: a}) RETURN 0"
kind: internal-error
oracle: error
signature: "_AR_EXP_UpdateEntityIdx: No record was given to locate _ value with alias _"
vague: true
message: "_AR_EXP_UpdateEntityIdx: No record was given to locate a value with alias a"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 1548
profile: default
end: finding
