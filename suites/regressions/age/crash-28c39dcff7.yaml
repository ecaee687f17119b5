format: 2
id: crash-28c39dcff7
state: open
issue: ""
alias_of: crash-8e3810a135
steps:
  - CREATE ()-[:A]->()
  - MATCH () MERGE () WITH * WHERE ()-->() RETURN 0
kind: crash
oracle: error
signature: in age.so+0x23ff2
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
  - age.so+0x23ff2
  - age.so+0x24276
end: finding
