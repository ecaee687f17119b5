format: 2
id: internal-error-061dcd88f5
state: open
issue: ""
alias_of: internal-error-3784931413
steps:
  - CREATE ()-[:A]->()
  - MATCH ()-[a]-() RETURN toBoolean(id(a))
kind: internal-error
oracle: error
signature: "well formed, but: toBoolean _ unsupported argument type _"
vague: true
message: toBoolean() unsupported argument type 16429
reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+c2a86bef28fa5c07
dinkel: 0.1.0
signer: 1
seed: 1029900
profile: default
frames:
  - age_toboolean
end: finding
