format: 2
id: internal-error-62cd4acb29
state: open
issue: ""
alias_of: internal-error-99c3cbe831
steps:
  - WITH 0 AS a MATCH (a)--() RETURN 0
kind: internal-error
oracle: error
signature: encountered unexpected type in Record; expected _
vague: true
message: encountered unexpected type in Record; expected Node
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 7e201831071b5148
dinkel: 0.1.0
signer: 2
seed: 563
profile: default
end: finding
