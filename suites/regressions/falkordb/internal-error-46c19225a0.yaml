format: 2
id: internal-error-46c19225a0
state: fixed
issue: ""
alias_of: internal-error-63d864f9c2
steps:
  - MATCH (a), (b) UNWIND 0 AS c MATCH (b) MATCH (a) WHERE 0 < a RETURN 0
kind: internal-error
oracle: error
signature: Unable to resolve filtered alias _
vague: true
message: Unable to resolve filtered alias 'a'
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 2007038
profile: default
fixed_by:
  release: 4.22.1
end: finding
