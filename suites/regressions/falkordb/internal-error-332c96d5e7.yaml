format: 4
id: internal-error-332c96d5e7
state: open
issue: ""
alias_of: internal-error-b83cc406be
steps:
  - CALL { UNWIND 0 AS a RETURN a AS b ORDER BY [c IN [0] | a] } RETURN 0
kind: internal-error
oracle: error
signature: "_AR_EXP_UpdateEntityIdx: Unable to locate _ value with alias _ within the record"
vague: true
message: "_AR_EXP_UpdateEntityIdx: Unable to locate a value with alias a within the record"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 4
seed: 1223
profile: default
end: finding
