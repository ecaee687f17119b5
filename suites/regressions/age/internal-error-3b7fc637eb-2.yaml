format: 2
id: internal-error-3b7fc637eb-2
state: open
issue: ""
alias_of: crash-a21a0ed602
steps:
  - MATCH a = ()--() WHERE all(b IN a WHERE true) RETURN 0
kind: internal-error
oracle: error
signature: in find_base_rel
vague: false
message: no relation entry for relid 2
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+8827d1da0d075eac
dinkel: 0.1.0
signer: 2
frames:
  - find_base_rel
end: finding
