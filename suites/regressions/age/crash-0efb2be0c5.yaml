format: 2
id: crash-0efb2be0c5
state: open
issue: ""
alias_of: crash-8e3810a135
steps:
  - MERGE (a) CREATE (a)-[:A]->() WITH * WHERE '' =~ '' RETURN 0
kind: crash
oracle: error
signature: in age.so+0x22a28
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+3ff5985bb2425761
dinkel: 0.1.0
signer: 1
seed: 827
profile: deep
frames:
  - age.so+0x22a28
  - age.so+0x22f68
end: finding
