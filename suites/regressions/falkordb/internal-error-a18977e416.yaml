format: 2
id: internal-error-a18977e416
state: open
issue: ""
alias_of: internal-error-99c3cbe831
steps:
  - UNWIND 0 AS a CREATE ()-[:A]->(a)
kind: internal-error
oracle: error
signature: encountered unexpected type in Record; expected _
vague: true
message: encountered unexpected type in Record; expected Node
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 10344
profile: default
end: finding
