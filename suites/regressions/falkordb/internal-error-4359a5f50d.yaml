format: 4
id: internal-error-4359a5f50d
state: open
issue: ""
note: "A filter does not see a path that a map projection names."
steps:
  - MATCH a = (b) WHERE 0 = b {a} RETURN 0
kind: internal-error
oracle: error
signature: Unable to resolve filtered alias _
vague: true
message: Unable to resolve filtered alias 'a'
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 4
seed: 2686
profile: default
end: finding
