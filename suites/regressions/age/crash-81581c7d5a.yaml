format: 2
id: crash-81581c7d5a
state: open
issue: https://github.com/apache/age/issues/2508
alias_of: crash-8e3810a135
steps:
  - CREATE (a) SET a.a = 0 WITH * WHERE EXISTS { RETURN 0 } RETURN 0
kind: crash
oracle: error
signature: in age.so+0x24e2e
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 2902
profile: default
frames:
  - age.so+0x24e2e
  - age.so+0x25b6e
end: finding
