format: 2
id: internal-error-340471e4cc
state: open
issue: ""
alias_of: internal-error-a1eafc1e42
steps:
  - RETURN 0 ^ avg(0)
kind: internal-error
oracle: error
signature: "well formed, but: operator does not exist: agtype ^ _ precision"
vague: true
message: "operator does not exist: agtype ^ double precision"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1029163
profile: default
frames:
  - op_error
end: finding
