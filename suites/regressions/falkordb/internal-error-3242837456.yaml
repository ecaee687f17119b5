format: 4
id: internal-error-3242837456
state: open
issue: ""
note: "SET cannot take the properties of a relationship that its statement has created and matched."
steps:
  - CREATE ()-[:A]->(), (a) WITH * MATCH ()-[b:A]-() SET a += b
kind: internal-error
oracle: error
signature: "well formed, but: Property values can only be of primitive types or arrays of primitive types"
vague: true
message: Property values can only be of primitive types or arrays of primitive types
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 cb60d317fe387637
server: Redis 8.6.2
dinkel: 0.1.0
signer: 4
seed: 3592
profile: default
end: finding
