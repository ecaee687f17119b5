format: 2
id: crash-7ca9227c50
state: open
issue: ""
alias_of: crash-8e3810a135
steps:
  - MERGE (a) DELETE a WITH * WHERE NOT exists(()--()) RETURN 0
kind: crash
oracle: error
signature: in age.so+0x3842c
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1013328
profile: default
frames:
  - age.so+0x3842c
  - age.so+0x38ee8
end: finding
