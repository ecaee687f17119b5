format: 1
id: internal-error-dd4d2d61a1
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b INT)
  - "WITH max(0) AS a OPTIONAL MATCH ({b: a}) RETURN 0"
kind: internal-error
oracle: error
signature: "Runtime exception: Unable to construct _ hash join without any join condition"
vague: true
message: "Runtime exception: Unable to construct a hash join without any join condition."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 23
profile: default
end: finding
