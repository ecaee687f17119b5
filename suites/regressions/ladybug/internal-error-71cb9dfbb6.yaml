format: 2
id: internal-error-71cb9dfbb6
state: intended
issue: ""
alias_of: internal-error-1bf892711e
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE NODE TABLE B(a INT PRIMARY KEY)
  - MATCH (a:B), (b) RETURN CASE 0 WHEN 0 THEN [a] ELSE [b] END
kind: internal-error
oracle: error
signature: "Assertion failed in file _ on line _: UNREACHABLE_CODE"
vague: true
message: "Assertion failed in file \"/__w/ladybug/ladybug/src/function/vector_cast_functions.cpp\" on line 282: UNREACHABLE_CODE"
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
