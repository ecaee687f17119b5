format: 3
id: hang-88d99d0e80
state: open
issue: https://github.com/FalkorDB/FalkorDB/issues/650
note: The time to parse doubles with each pair of parentheses.
steps:
  - RETURN -(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(-(1))))))))))))))))))))))))))))))
kind: hang
oracle: error
signature: no answer
vague: true
code: deadline
message: the engine did not answer in time
reduced: false
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 8e3015445a950808
server: Redis 8.6.2
dinkel: 0.1.0
signer: 2
end: finding
