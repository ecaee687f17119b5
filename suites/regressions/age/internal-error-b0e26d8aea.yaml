format: 2
id: internal-error-b0e26d8aea
state: open
issue: ""
alias_of: internal-error-3ba6bb0340
steps:
  - "MATCH a = () MATCH ()-[{a: reduce(b = COUNT { ()-[{b: a}]-() }, c IN [] | 0)}]-() RETURN 0"
kind: internal-error
oracle: error
signature: in distribute_qual_to_rels
vague: false
message: failed to postpone qual containing lateral reference
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 2001
profile: default
frames:
  - distribute_qual_to_rels
end: finding
