format: 2
id: internal-error-9068f34227
state: intended
issue: ""
note: AGE's grammar has no named path in this short form of a subquery.
steps:
  - RETURN COUNT { a = () }
kind: internal-error
oracle: error
signature: "well formed, but: syntax error at or near _"
vague: true
message: syntax error at or near "a"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+220f964327aafa9a
dinkel: 0.1.0
signer: 1
seed: 3
profile: default
frames:
  - cypher_yyerror
end: finding
