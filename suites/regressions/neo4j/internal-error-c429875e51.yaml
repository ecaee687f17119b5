format: 2
id: internal-error-c429875e51
state: open
issue: ""
alias_of: internal-error-d5fb229a3b
steps:
  - "MATCH (WHERE ()-[{a: exists(()--(:A))}]-()) RETURN 0"
kind: internal-error
oracle: error
signature: Tried overwriting already taken variable name _ as LongSlot _
vague: true
message: "Tried overwriting already taken variable name '  UNNAMED3' as LongSlot(1,false,Node) (was: RefSlot(0,true,Any))"
reduced: true
replays: always
engine: neo4j
engine_version: 2026.08.1
build_id: 2026.08.1
dinkel: 0.1.0
signer: 1
seed: 118357
profile: deep
end: finding
