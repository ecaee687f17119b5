format: 2
id: crash-401cdff54b
state: open
issue: https://github.com/apache/age/issues/2534
alias_of: crash-8e3810a135
steps:
  - MERGE () WITH * WHERE null RETURN 0
kind: crash
oracle: error
signature: in age.so+0x29bf8
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 209
profile: default
frames:
  - age.so+0x29bf8
  - age.so+0x29e58
end: finding
