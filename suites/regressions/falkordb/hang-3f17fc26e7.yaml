format: 1
id: hang-3f17fc26e7
state: open
issue: ""
steps:
  - RETURN size(replace('日', '', 'a,b'))
kind: hang
oracle: error
signature: no answer
vague: true
message: the engine did not answer in time
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
end: finding
