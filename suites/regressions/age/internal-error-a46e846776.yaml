format: 2
id: internal-error-a46e846776
state: open
issue: ""
alias_of: wrong-result-930738aa75
steps:
  - RETURN [][..null]
kind: internal-error
oracle: error
signature: "well formed, but: slice start and/or end is required"
vague: true
message: slice start and/or end is required
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1000770
profile: default
frames:
  - agtype_access_slice
end: finding
