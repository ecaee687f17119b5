format: 2
id: internal-error-82ca365541
state: fixed
issue: ""
alias_of: crash-4d8ef9eaa5
steps:
  - CALL { CREATE ()-[:A]->() RETURN 0 AS a UNION RETURN [()--() WHERE ()--() | 0] AS a } RETURN null, 0, true, ''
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
seed: 1036
profile: default
fixed_by:
  release: 4.22.1
end: finding
