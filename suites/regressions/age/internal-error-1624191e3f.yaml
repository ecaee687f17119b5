format: 1
id: internal-error-1624191e3f
state: open
issue: ""
steps:
  - WITH null AS a OPTIONAL MATCH ()-[a]-() RETURN 0
kind: internal-error
oracle: error
signature: in unknown_attribute
vague: false
message: column notation .start_id applied to type agtype, which is not a composite type
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+3ff5985bb2425761
dinkel: 0.1.0
signer: 1
seed: 1555
profile: deep
frames:
  - unknown_attribute
end: finding
