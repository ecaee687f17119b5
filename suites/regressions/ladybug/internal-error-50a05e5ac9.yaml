format: 1
id: internal-error-50a05e5ac9
state: open
issue: ""
steps:
  - UNWIND [] AS a WITH *, COUNT { MATCH () } AS b ORDER BY 0 LIMIT 0 RETURN max(0)
kind: internal-error
oracle: error
signature: Unexpected multiple unFlat factorization groups found
vague: true
message: Unexpected multiple unFlat factorization groups found.
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 016837e8c837dc6f
dinkel: 0.1.0
signer: 1
seed: 57
profile: default
end: finding
