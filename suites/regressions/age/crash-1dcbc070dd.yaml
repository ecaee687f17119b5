format: 2
id: crash-1dcbc070dd
state: open
issue: https://github.com/apache/age/issues/2536
alias_of: crash-8e3810a135
steps:
  - MERGE () WITH * WHERE NOT 0 STARTS WITH 0 RETURN 0
kind: crash
oracle: error
signature: in age.so+0x245ca
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1007168
profile: default
frames:
  - age.so+0x245ca
end: finding
