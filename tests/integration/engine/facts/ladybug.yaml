# The keys are described in ../engine_facts.h.
tables:
  - CREATE NODE TABLE A(id SERIAL PRIMARY KEY, p INT64, s STRING)
  - CREATE REL TABLE R(FROM A TO A, w INT64)
table_for_names: CREATE NODE TABLE <label>(id SERIAL PRIMARY KEY, <key> INT64)
slow: UNWIND range(1, 100000) AS x UNWIND range(1, 100000) AS y RETURN sum(x + y)
crash: RETURN properties(null)
crash_frame: lbug::common::StructType::getNumFields
attach: none
errors:
  - {query: "RETURN 1 +", rule: syntax}
  - {query: "RETURN y", rule: undefined-variable}
  - {query: "RETURN nope(1)", rule: unknown-function}
  - {query: "RETURN abs([1])", rule: no-overload}
  - {query: "RETURN NOT 1", rule: static-type}
  - {query: "RETURN 1 / 0", rule: division-by-zero}
  - {query: "RETURN 9223372036854775807 + 1", rule: overflow}
  - {query: "RETURN CAST('a' AS INT64)", rule: bad-cast}
  - {query: "RETURN [1][5]", rule: list-index}
  - {query: "RETURN 1 LIMIT -1", rule: row-count}
  - {query: "RETURN map([[1]], [2])", rule: python-key}
  - {query: "MATCH (a) WHERE count(a) > 1 RETURN 1", rule: misplaced-aggregate}
  - {query: "MATCH (a:Z) RETURN a", rule: unknown-table}
  - {query: "MATCH (a:A) RETURN a.z", rule: unknown-property}
  - {query: "MATCH (a:A) DELETE a", rule: connected-node}
  - {query: "MATCH (a:A) SET a.id = 2", rule: primary-key}
  - {query: "WITH 1 AS a ORDER BY a RETURN a", rule: ordering}
  # Real bugs.
  - {query: "CYPHER p=[] RETURN $p", rule: own-admission}
