format: 2
id: crash-2cda29f5c2
state: open
issue: ""
alias_of: internal-error-aa425c5151
steps:
  - CREATE () MERGE (a) ON CREATE SET a += a
kind: crash
oracle: error
signature: in age.so+0x623cb
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+3ff5985bb2425761
dinkel: 0.1.0
signer: 1
seed: 777208
profile: default
frames:
  - age.so+0x623cb
  - age.so+0x62c71
  - age_properties
  - age.so+0x2442c
end: finding
