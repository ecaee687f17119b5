format: 3
id: internal-error-335d19faac
state: open
issue: ""
alias_of: crash-ce541022d0
steps:
  - "RETURN all(a IN [{a: 0}] WHERE all(b IN [{a: 0}] WHERE a.a))"
kind: internal-error
oracle: error
signature: "Runtime exception: Lambda paramName _ cannot found"
vague: true
code: Runtime
message: "Runtime exception: Lambda paramName a cannot found."
reduced: true
replays: always
engine: ladybug
engine_version: 0.22.0
build_id: 0.22.0 46a5ffa08e27c911
dinkel: 0.1.0
signer: 2
seed: 800793
profile: default
end: finding
