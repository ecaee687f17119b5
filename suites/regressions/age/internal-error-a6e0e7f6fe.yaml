format: 2
id: internal-error-a6e0e7f6fe
state: open
issue: ""
alias_of: internal-error-4e697ad3a9
steps:
  - MERGE () MERGE (a)-[:A]-(a)
kind: internal-error
oracle: error
signature: "well formed, but: Existing variable _ cannot be _ in MERGE clause"
vague: true
message: Existing variable a cannot be NULL in MERGE clause
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1000016
profile: default
frames:
  - prebuild_path
end: finding
