format: 2
id: internal-error-8a11c5b7e7
state: open
issue: ""
alias_of: internal-error-43188257da
steps:
  - MATCH a = ()-[*]-() WITH * RETURN length(a)
kind: internal-error
oracle: error
signature: Cannot evaluate expression with type PROPERTY
vague: true
message: Cannot evaluate expression with type PROPERTY.
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 0167f9c9cc270ccf
dinkel: 0.1.0
signer: 2
seed: 89
profile: default
end: finding
