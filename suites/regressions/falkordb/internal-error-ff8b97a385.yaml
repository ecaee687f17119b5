format: 2
id: internal-error-ff8b97a385
state: fixed
issue: ""
alias_of: internal-error-b83cc406be
steps:
  - CREATE (a) WITH * WHERE all(b IN [0] WHERE a.a) RETURN 0 AS a
kind: internal-error
oracle: error
signature: "well formed, but: Type mismatch: expected _ but was _"
vague: true
message: "Type mismatch: expected Map, Node, Edge, Datetime, Date, Time, Duration, Null, or Point but was Integer"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 645496
profile: default
fixed_by:
  release: 4.22.1
end: finding
