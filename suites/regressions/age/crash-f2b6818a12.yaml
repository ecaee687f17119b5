format: 2
id: crash-f2b6818a12
state: open
issue: ""
alias_of: internal-error-3784931413
steps:
  - MATCH (a) RETURN [][coalesce(0, id(a))..]
kind: crash
oracle: error
signature: in agtype_access_slice
vague: false
message: "AddressSanitizer: SIGSEGV"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1020467
profile: default
frames:
  - agtype_access_slice
end: finding
