format: 2
id: internal-error-1b3b15112b
state: open
issue: ""
alias_of: internal-error-63d864f9c2
steps:
  - "MATCH () WHERE ()-[{a: [a IN []]}]-() RETURN 0"
kind: internal-error
oracle: error
signature: Unable to resolve filtered alias _
vague: true
message: Unable to resolve filtered alias 'a'
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 534
profile: default
end: finding
