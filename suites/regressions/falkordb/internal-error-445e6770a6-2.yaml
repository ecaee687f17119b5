format: 2
id: internal-error-445e6770a6-2
state: open
issue: ""
alias_of: internal-error-80775729bf
steps:
  - "CREATE ({a: log(0)}), ({a: 0.0})"
kind: internal-error
oracle: error
signature: "well formed, but: _ overflow _"
vague: true
message: Float overflow '0.0'
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 e71344885dc5aab5
dinkel: 0.1.0
signer: 2
end: finding
