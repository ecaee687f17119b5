format: 2
id: internal-error-9acb07e79a
state: intended
issue: ""
alias_of: internal-error-8c28ee520b
steps:
  - WITH ()--() AS a MERGE ()
kind: internal-error
oracle: error
signature: "_AR_EXP_UpdateEntityIdx: Unable to locate _ value with alias _ within the record"
vague: true
message: "_AR_EXP_UpdateEntityIdx: Unable to locate a value with alias <pattern> within the record"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 662
profile: default
end: finding
