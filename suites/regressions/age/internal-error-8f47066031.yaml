format: 2
id: internal-error-8f47066031
state: open
issue: ""
alias_of: internal-error-bc976428ca
steps:
  - RETURN CASE WHEN reduce(a = null, b IN [0] | a) THEN 0 END
kind: internal-error
oracle: error
signature: "well formed, but: cannot cast agtype _ to type _"
vague: true
message: cannot cast agtype null to type boolean
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 1850
profile: default
frames:
  - cannot_cast_agtype_value
end: finding
