format: 1
id: internal-error-a2e6f6f57f
state: open
issue: ""
steps:
  - RETURN split_part(0, 0, 0)
kind: internal-error
oracle: error
signature: "basic_string::substr: __pos _ > this->size _"
vague: true
message: "basic_string::substr: __pos (which is 1) > this->size() (which is 0)"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 effcc61ae759d4ea
dinkel: 0.1.0
signer: 2
seed: 115
profile: default
end: finding
