format: 2
id: internal-error-e077042cf5
state: intended
issue: ""
alias_of: internal-error-e4064e949e
steps:
  - WITH 0 AS a WHERE 0 = [count(*)] RETURN 0
kind: internal-error
oracle: error
signature: "Type mismatch: expected _, Pointer, _ but was Unknown"
vague: true
message: "Type mismatch: expected Map, Node, Edge, List, Path, Datetime, Date, Time, Duration, String, Boolean, Integer, Float, Null, Pointer, Point, or Vectorf32 but was Unknown"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 1621
profile: default
end: finding
