format: 2
id: internal-error-5a23630a96
state: open
issue: ""
alias_of: internal-error-dd4d2d61a1
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY)
  - CREATE REL TABLE B(FROM A TO A, b INT)
  - "WITH 0 AS a ORDER BY 0 LIMIT 0 RETURN ()-[{b: a}]-()"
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
seed: 54
profile: default
end: finding
