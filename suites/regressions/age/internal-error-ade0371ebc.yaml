format: 1
id: internal-error-ade0371ebc
state: open
issue: ""
steps:
  - RETURN sign((-2.5) ^ sin(1))
kind: internal-error
oracle: error
signature: in numeric_int8_opt_error
vague: false
message: cannot convert NaN to bigint
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+3ff5985bb2425761
dinkel: 0.1.0
signer: 1
seed: 777910
profile: default
frames:
  - numeric_int8_opt_error
end: finding
