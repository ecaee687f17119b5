format: 1
id: internal-error-bc976428ca
state: open
issue: ""
steps:
  - RETURN 0 >= 0 = 0
kind: internal-error
oracle: error
signature: "well formed, but: cannot cast agtype _ to type _"
vague: true
message: cannot cast agtype integer to type boolean
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1002810
profile: default
frames:
  - cannot_cast_agtype_value
end: finding
