format: 2
id: crash-01c8fec6c1
state: open
issue: ""
alias_of: crash-25d84422fc
steps:
  - MATCH a = (b) SET b.a = COUNT { RETURN max(a) }
kind: crash
oracle: error
signature: in age.so+0x25b13
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 2086
profile: default
frames:
  - age.so+0x25b13
end: finding
