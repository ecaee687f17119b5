format: 3
id: internal-error-a345cd519e
state: intended
issue: ""
alias_of: internal-error-9068f34227
steps:
  - RETURN COUNT { (), () }
kind: internal-error
oracle: error
signature: "well formed, but: syntax error at or near _"
vague: true
code: 42601
message: syntax error at or near ","
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+84faf6911e4967e9
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 900684
profile: default
frames:
  - cypher_yyerror
end: finding
