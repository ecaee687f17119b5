format: 4
id: internal-error-5fb002de63
state: open
issue: ""
note: "A pattern comprehension in ORDER BY does not declare its variables."
steps:
  - WITH 0 AS a ORDER BY [(b)--() | b] RETURN 0
kind: internal-error
oracle: error
signature: "well formed, but: semantic error: Undefined variable _"
vague: true
code: GRAFEO-Q002
message: "semantic error: Undefined variable 'b'"
reduced: true
replays: always
engine: grafeo
engine_version: 0.6.0
build_id: 0.6.0 c1f1dcfbf576786d
dinkel: 0.1.0
signer: 3
seed: 7300476
profile: default
end: finding
