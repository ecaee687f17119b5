format: 1
id: internal-error-4391a7a5bd
state: open
issue: ""
steps:
  - CREATE ()
  - MATCH (a) RETURN a IN last([[]])
kind: internal-error
oracle: error
signature: in iterator_from_container
vague: false
message: unknown type of agtype container 1610612736
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1002252
profile: default
frames:
  - iterator_from_container
end: finding
