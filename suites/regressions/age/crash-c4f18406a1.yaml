format: 2
id: crash-c4f18406a1
state: open
issue: ""
alias_of: internal-error-254e90a111
steps:
  - CYPHER a=[9223372036854775807] RETURN (0 IN []) IN $a
kind: crash
oracle: error
signature: in agtype_in_operator
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1003858
profile: default
frames:
  - agtype_in_operator
end: finding
