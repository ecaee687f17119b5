format: 1
id: internal-error-99c3cbe831
state: open
issue: ""
steps:
  - OPTIONAL MATCH (a) WITH * SET a:A
kind: internal-error
oracle: error
signature: "well formed, but: Update error: alias _ did not resolve to _ graph entity"
vague: true
message: "Update error: alias 'a' did not resolve to a graph entity"
reduced: true
replays: always
engine: falkordb
engine_version: 4.16.3
build_id: 4.16.3 315962862c6008a8
dinkel: 0.1.0
signer: 1
seed: 2174
profile: default
end: finding
