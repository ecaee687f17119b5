format: 2
id: internal-error-8a0c86ccff
state: open
issue: ""
alias_of: crash-37a661132e
steps:
  - "MATCH ()--(a) MERGE ()-[:A]-(:B {a: [b IN [] | a]})"
kind: internal-error
oracle: error
signature: in adjust_appendrel_attrs_mutator
vague: false
message: attribute 3 of relation "_ag_label_vertex" does not exist
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 459
profile: default
frames:
  - adjust_appendrel_attrs_mutator
end: finding
