# The keys are described in ../engine_facts.h.
unusable_names: ["a`b"]
index: CREATE INDEX FOR (n:A) ON (n.p)
slow: UNWIND range(1, 100000) AS x UNWIND range(1, 100000) AS y RETURN count(x)
crash: RETURN percentileDisc(DISTINCT 0, 0)
crash_frame: AR_EXP_ReduceToScalar
attach: spares
errors:
  - {query: "RETURN 1 +", rule: syntax}
  - {query: "RETURN y", rule: undefined-variable}
  - {query: "RETURN nope(1)", rule: unknown-name}
  - {query: "RETURN abs(1, 2)", rule: argument-count}
  - {query: "RETURN NOT 1", rule: type-mismatch}
  - {query: "RETURN 1 / 0", rule: division-by-zero}
  - {query: "RETURN 99999999999999999999", rule: literal-range}
  - {query: "RETURN range(1, 2, 0)", rule: argument-range}
  - {query: "RETURN 1 LIMIT -1", rule: row-count}
  - {query: "RETURN 'a' =~ 'b'", rule: not-supported}
  - {query: "RETURN count(count(1))", rule: misplaced-aggregate}
  - {query: "RETURN 1 AS a UNION RETURN 2 AS b", rule: union-shape}
  - {query: "MATCH (a) CREATE (a)", rule: redeclared-variable}
  - {query: "MERGE ({p: null})", rule: merge-null}
  - {query: "CREATE ({p: {}})", rule: property-value}
  - {query: "OPTIONAL MATCH (a:Z) CREATE (a)-[:R]->()", rule: missing-endpoint}
  - {query: "CREATE (a) MATCH (b) RETURN b", rule: clause-order}
  - {query: "CREATE ({p: ()--()})", rule: inline-properties}
  # Real bugs.
  - {query: "MATCH (a) RETURN any(z IN [1] WHERE (a)-->())", rule: pointer-value}
  - {query: "RETURN [x IN [1] | [(a)-->(b) WHERE x = 1 | x]]"} # Unable to resolve filtered alias
  - {query: "UNWIND [1] AS a MATCH (a)-->() RETURN a"} # encountered unexpected type in Record
  - {query: "WITH [(a)-->() | 1] AS a RETURN null"} # _AR_EXP_UpdateEntityIdx
  - {query: "DELETE head([])"} # Delete was constructed without a child operation
