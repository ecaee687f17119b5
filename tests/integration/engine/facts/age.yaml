# The keys are described in ../engine_facts.h.
unusable_names: ["a b", "a'b\"c", "a`b", "a$$b;--"] # as labels
index: CREATE INDEX by_p FOR (n:A) ON (n.p)
slow: UNWIND range(1, 100000) AS x UNWIND range(1, 100000) AS y RETURN count(x)
crash: RETURN toFloatList(1 = 1)
crash_frame: age_tofloatlist
attach: spares
errors:
  - {query: "RETURN 1 +", rule: syntax}
  - {query: "CREATE ()-[:R]-()", rule: write-pattern}
  - {query: "RETURN nope(1)", rule: unknown-function}
  - {query: "RETURN y", rule: undefined-variable}
  - {query: "MATCH (n) DELETE m", rule: undefined-variable}
  - {query: "MATCH (n)-[n]->() RETURN 1", rule: redeclared-variable}
  - {query: "RETURN $p", rule: missing-parameter}
  - {query: "RETURN count(count(1))", rule: misplaced-aggregate}
  - {query: "MATCH (n) RETURN 1 LIMIT n.p", rule: paging-scope}
  - {query: "RETURN 1 UNION RETURN 1, 2", rule: columns}
  - {query: "RETURN size(1)", rule: argument-type}
  - {query: "RETURN -'a'", rule: operand-type}
  - {query: "RETURN 1 AND true", rule: cast}
  - {query: "RETURN [1]['a']", rule: access-type}
  - {query: "WITH 1 AS x DELETE x", rule: update-type}
  - {query: "RETURN coalesce(1 = 1, 1)", rule: sql-value}
  - {query: "RETURN 1 LIMIT 'a'", rule: paging-type}
  - {query: "RETURN 1 / 0", rule: division-by-zero}
  - {query: "RETURN 1 % 0", rule: division-by-zero}
  - {query: "RETURN percentileCont(1, 2)", rule: out-of-range}
  - {query: "RETURN 'a' =~ '('", rule: bad-regex}
  - {query: "RETURN 1 LIMIT -1", rule: bad-paging}
  - {query: "RETURN range(1, 2, 0)", rule: bad-argument}
  - {query: "RETURN '\\u0000'", rule: zero-character}
  - {query: "MATCH (n) DELETE n", rule: vertex-has-edges}
  - {query: "CREATE (n) DELETE n CREATE (n)-[:R]->()", rule: deleted-vertex}
  - {query: "CREATE (:`a b`)", rule: label-name}
  - {query: "CREATE (:R)", rule: label-kind}
  - {query: "CYPHER 25 RETURN 1", rule: unknown-option}
  - {query: "CYPHER enable_nothing=off RETURN 1", rule: unknown-setting}
  - {query: "RETURN 0::vector(3)", rule: unknown-type}
  - {query: "MATCH (n) SET n.a.b = 1", rule: update-form}
  - {query: "MATCH (n) DELETE n.p", rule: delete-expression}
  - {query: "CALL db.labels()", rule: no-procedures}
  # A real bug.
  - {query: "MATCH () MERGE x = (:C)", rule: malformed-path}
