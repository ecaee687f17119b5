format: 1
id: internal-error-51865c483a
state: open
issue: ""
steps:
  - RETURN split('a', '\\')
kind: internal-error
oracle: error
signature: "well formed, but: invalid regular expression: invalid escape \\ sequence"
vague: true
message: "invalid regular expression: invalid escape \\ sequence"
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+8827d1da0d075eac
dinkel: 0.1.0
signer: 2
seed: 103
profile: default
frames:
  - RE_compile_and_cache
end: finding
