format: 1
id: internal-error-f19eff88ab
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY)
  - MATCH (a:A) WITH *, a AS b WITH * RETURN 0
kind: internal-error
oracle: error
signature: "well formed, but: Binder exception: Multiple result columns with the same name _ are not supported"
vague: true
message: "Binder exception: Multiple result columns with the same name b are not supported."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 540
profile: default
end: finding
