format: 2
id: internal-error-44f2799fbf
state: open
issue: ""
alias_of: internal-error-3ba6bb0340
steps:
  - RETURN 0 AS a UNION MATCH (b) RETURN reduce(d = [c IN [b]], e IN [] | 0) AS a
kind: internal-error
oracle: error
signature: in recurse_set_operations
vague: false
message: unexpected outer reference in set operation subquery
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1012153
profile: default
frames:
  - recurse_set_operations
end: finding
