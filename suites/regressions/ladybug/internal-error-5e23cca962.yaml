format: 2
id: internal-error-5e23cca962
state: open
issue: ""
alias_of: internal-error-f19eff88ab
steps:
  - WITH 0 AS a WITH a, a AS b WITH a RETURN a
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
seed: 1005998
profile: default
end: finding
