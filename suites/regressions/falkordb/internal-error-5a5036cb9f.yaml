format: 2
id: internal-error-5a5036cb9f
state: open
issue: ""
alias_of: internal-error-7bf46de45a
steps:
  - CREATE ()-[:A]->() RETURN 0 AS a UNION RETURN [()--() WHERE ()--() | 0] AS a
kind: internal-error
oracle: error
signature: "Type mismatch: expected _ but was Pointer"
vague: true
message: "Type mismatch: expected Null but was Pointer"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
end: finding
