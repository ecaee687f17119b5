format: 2
id: internal-error-eabe34bef6
state: fixed
issue: ""
alias_of: internal-error-b83cc406be
steps:
  - CALL { MERGE () WITH true AS a WHERE all(b IN [0] WHERE a) RETURN 0 AS c } RETURN *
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
seed: 165
profile: default
fixed_by:
  release: 4.22.1
end: finding
