format: 2
id: internal-error-92d35c2245
state: open
issue: ""
alias_of: internal-error-99c3cbe831
steps:
  - OPTIONAL MATCH (a) CALL { WITH * SET a:A }
kind: internal-error
oracle: error
signature: "well formed, but: Update error: alias _ did not resolve to _ graph entity"
vague: true
message: "Update error: alias 'a' did not resolve to a graph entity"
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
seed: 737
profile: default
end: finding
