format: 3
id: wrong-result-6b8b5424c7
state: open
issue: ""
steps:
  - CREATE ()
  - :begin
  - MATCH (a) DELETE a
  - :session 2
  - MATCH (a) CREATE ()-[:A]->(a)
  - :session 1
  - :commit
kind: wrong-result
oracle: integrity
signature: dangling relationship with :begin, :commit, :session, delete
vague: true
message: dangling relationship, by the check 'integrity/scans'
mismatch:
  check: integrity/scans
  reason: Both ends of a relationship exist.
  expected: ()
  actual: |
    ()
    (), [:A], null

reduced: true
replays: always
engine: age
engine_version: 1.8.0
build_id: 1.8.0+d95f36b42de5e937
server: PostgreSQL 18.6
dinkel: 0.1.0
signer: 2
seed: 18
profile: history
end: finding
