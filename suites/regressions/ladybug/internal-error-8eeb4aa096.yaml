format: 3
id: internal-error-8eeb4aa096
state: intended
issue: ""
note: LadybugDB says that it lacks this conversion of a path.
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE a = () RETURN list_to_string(0, [a])
kind: internal-error
oracle: error
signature: "Runtime exception: Unsupported type: _ to _"
vague: true
code: Runtime
message: "Runtime exception: Unsupported type: RECURSIVE_REL to string."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 902037
profile: default
end: finding
