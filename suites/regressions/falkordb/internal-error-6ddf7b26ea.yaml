format: 1
id: internal-error-6ddf7b26ea
state: open
issue: ""
steps:
  - "CREATE ()-[:A {a: 1}]->({a: 1})"
  - "MATCH (a)-[* {a: a.a}]-() RETURN 0"
kind: internal-error
oracle: error
signature: "well formed, but: Type mismatch: expected _ but was _"
vague: true
message: "Type mismatch: expected Map, Node, Edge, Datetime, Date, Time, Duration, Null, or Point but was Path"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
end: finding
