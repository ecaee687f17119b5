format: 3
id: internal-error-f9e96cf01c
state: open
issue: ""
alias_of: internal-error-99c3cbe831
steps:
  - OPTIONAL MATCH (a) WITH * SET a += {}
kind: internal-error
oracle: error
signature: "well formed, but: Update error: alias _ did not resolve to _ graph entity"
vague: true
message: "Update error: alias 'a' did not resolve to a graph entity"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 6fa1782a5d9ad63a
server: Redis 8.0.2
dinkel: 0.1.0
signer: 2
seed: 327
profile: default
end: finding
