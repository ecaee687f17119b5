format: 1
id: internal-error-f482e835d0
state: open
issue: ""
steps:
  - RETURN toJSON(duration({}))
kind: internal-error
oracle: error
signature: "JSON encoder encountered unrecognized type: _"
vague: true
message: "JSON encoder encountered unrecognized type: 1024"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 55
profile: default
end: finding
