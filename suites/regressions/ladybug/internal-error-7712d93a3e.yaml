format: 2
id: internal-error-7712d93a3e
state: open
issue: ""
alias_of: internal-error-dd4d2d61a1
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b BOOLEAN[])
  - "WITH collect(0) AS a MATCH ({b: a}) RETURN 0"
kind: internal-error
oracle: error
signature: "well formed, but: Cannot evaluate expression with type AGGREGATE_FUNCTION"
vague: true
message: Cannot evaluate expression with type AGGREGATE_FUNCTION.
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 301
profile: default
end: finding
