format: 2
id: internal-error-3ba26b6dc7
state: open
issue: ""
alias_of: internal-error-43188257da
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY, b INT)
  - MATCH (a) RETURN max(COUNT { MATCH () WHERE all(b IN [] WHERE a.b) })
kind: internal-error
oracle: error
signature: "Runtime exception: Lambda paramName _ cannot found"
vague: true
message: "Runtime exception: Lambda paramName a.b cannot found."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1000219
profile: default
end: finding
