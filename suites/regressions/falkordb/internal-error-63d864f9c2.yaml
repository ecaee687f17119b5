format: 1
id: internal-error-63d864f9c2
state: fixed
issue: ""
steps:
  - MATCH (a), (b) OPTIONAL MATCH (b), (a) WHERE a.a RETURN 0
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
seed: 11632
profile: default
fixed_by:
  release: 4.22.1
end: finding
