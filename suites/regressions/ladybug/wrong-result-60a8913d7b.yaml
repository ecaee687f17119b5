format: 2
id: wrong-result-60a8913d7b
state: intended
issue: ""
note: No manual promises a finite result where a step of the computation overflows.
steps:
  - RETURN radians(-1e308)
kind: wrong-result
oracle: model
signature: other values with large-number, radians()
vague: true
message: other values, by the check 'model'
mismatch:
  check: model
  reason: "The reference interpreter gives this, and Cypher leaves nothing open here: the row [-1.7453292519943295e306] is missing from rows 1 to 1."
  expected: -1.7453292519943295e306
  actual: -Infinity
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 effcc61ae759d4ea
dinkel: 0.1.0
signer: 2
seed: 76
profile: default
end: finding
