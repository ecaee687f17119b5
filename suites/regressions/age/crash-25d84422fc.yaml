format: 1
id: crash-25d84422fc
state: open
issue: ""
steps:
  - "CREATE (:A) WITH 0 AS a MERGE ({a: COUNT { RETURN 0 AS b ORDER BY a }}) CREATE ()"
kind: crash
oracle: error
signature: in age.so+0x24228
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1013640
profile: default
frames:
  - age.so+0x24228
  - age.so+0x22eb8
end: finding
