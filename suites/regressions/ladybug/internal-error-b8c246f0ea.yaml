format: 2
id: internal-error-b8c246f0ea
state: open
issue: ""
alias_of: internal-error-2b0b8a04a8
steps:
  - UNWIND CASE WHEN ()--() THEN [] END AS a RETURN 0
kind: internal-error
oracle: error
signature: Cannot evaluate expression with type SUBQUERY
vague: true
message: Cannot evaluate expression with type SUBQUERY.
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 effcc61ae759d4ea
dinkel: 0.1.0
signer: 2
seed: 9
profile: default
end: finding
