format: 1
id: internal-error-fdc9c1ec59
state: open
issue: ""
steps:
  - CREATE NODE TABLE A(a SERIAL PRIMARY KEY)
  - CREATE NODE TABLE B(a INT PRIMARY KEY)
  - MATCH a = (:B), b = () RETURN CASE a WHEN b THEN 0 END
kind: internal-error
oracle: error
signature: "Assertion failed in file _ on line _: UNREACHABLE_CODE"
vague: true
message: "Assertion failed in file \"/__w/ladybug/ladybug/src/function/vector_cast_functions.cpp\" on line 282: UNREACHABLE_CODE"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
seed: 901652
profile: default
end: finding
