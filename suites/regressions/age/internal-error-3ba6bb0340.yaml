format: 1
id: internal-error-3ba6bb0340
state: open
issue: ""
steps:
  - MATCH (a) UNWIND reduce(b = exists(()--(a)), c IN {} | 0) AS d RETURN 0
kind: internal-error
oracle: error
signature: in finalize_plan
vague: false
message: plan should not reference subplan's variable
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 372
profile: default
frames:
  - finalize_plan
end: finding
