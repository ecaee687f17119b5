format: 1
id: crash-45b8a96d6d
state: open
issue: ""
steps:
  - "CREATE FULLTEXT INDEX FOR (e:B) ON (e.s) OPTIONS {phonetic: 1}"
kind: crash
oracle: error
signature: in IndexField_OptionsSetPhonetic
vague: false
message: the engine ended with SIGSEGV
reduced: true
replays: always
engine: falkordb
engine_version: 4.22.1
build_id: 4.22.1 7e201831071b5148
dinkel: 0.1.0
signer: 2
seed: 167
profile: sweep
frames:
  - IndexField_OptionsSetPhonetic
  - Index_FulltextCreate
  - GraphHub_AddIndex
  - IndexOperation_Run
  - enter_writer_loop
  - _query
end: finding
