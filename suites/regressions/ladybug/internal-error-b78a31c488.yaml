format: 3
id: internal-error-b78a31c488
state: open
issue: ""
steps:
  - RETURN initcap('ß')
kind: internal-error
oracle: error
signature: "_t decode bytes in position _: unexpected end of data"
vague: true
code: UnicodeDecodeError
message: "'utf-8' codec can't decode bytes in position 0-1: unexpected end of data"
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 03099dbfffc7d98b
dinkel: 0.1.0
signer: 2
end: finding
