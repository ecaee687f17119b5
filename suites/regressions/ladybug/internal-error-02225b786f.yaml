format: 2
id: internal-error-02225b786f
state: intended
issue: ""
note: LadybugDB's manual lets the filter of a recursive pattern read only its own node or relationship.
steps:
  - CREATE NODE TABLE A(a INT PRIMARY KEY)
  - CREATE REL TABLE B(FROM A TO A, b INT)
  - "MATCH (a) MATCH ()-[* {b: a}]-() RETURN 0"
kind: internal-error
oracle: error
signature: "well formed, but: Binder exception: Variable _ is not in scope"
vague: true
message: "Binder exception: Variable a is not in scope."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 40b2dfb2a990dd6a
dinkel: 0.1.0
signer: 1
seed: 1000891
profile: default
end: finding
