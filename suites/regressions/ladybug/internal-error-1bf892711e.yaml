format: 2
id: internal-error-1bf892711e
state: intended
issue: ""
note: LadybugDB's manual wants one type for the items of a list, and each table is a type.
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE NODE TABLE B(a INT PRIMARY KEY)
  - MATCH (a:B), (b) RETURN [[a], [b]]
kind: internal-error
oracle: error
signature: "Runtime exception: Casting between _ is not implemented"
vague: true
message: "Runtime exception: Casting between NODE and NODE is not implemented."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 2
profile: default
end: finding
