format: 2
id: crash-0ef5ea7487
state: open
issue: https://github.com/apache/age/issues/2506
steps:
  - WITH 0 AS a OPTIONAL MATCH (b) CREATE (b)-[:A]->()
kind: crash
oracle: error
signature: in age.so+0x22a39
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+3ff5985bb2425761
dinkel: 0.1.0
signer: 1
seed: 91
profile: deep
frames:
  - age.so+0x22a39
  - age.so+0x22f68
end: finding
