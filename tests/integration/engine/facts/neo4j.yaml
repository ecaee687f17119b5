# The keys are described in ../engine_facts.h.
index: CREATE INDEX FOR (n:A) ON (n.p)
slow: UNWIND range(1, 100000) AS x UNWIND range(1, 100000) AS y RETURN sum(x + y)
attach: refuses
errors:
  - {query: "RETURN 1 +", rule: syntax}
  - {query: "CALL no.such()", rule: unknown-procedure}
  - {query: "RETURN y", rule: undefined-variable}
  - {query: "MATCH (n) CREATE (n:B)", rule: redeclared-variable}
  - {query: "RETURN $p", rule: missing-parameter}
  - {query: "RETURN count(count(1))", rule: misplaced-aggregate}
  - {query: "RETURN 1 AS a UNION RETURN 1 AS b", rule: columns}
  - {query: "RETURN size(1)", rule: static-type}
  - {query: "UNWIND [1, 'a'] AS x RETURN size(x)", rule: run-time-type}
  - {query: "UNWIND [1, 'a'] AS x SET x.p = 1", rule: update-type}
  - {query: "UNWIND [1, 0] AS x RETURN 1 / x", rule: arithmetic} # after a row
  - {query: "RETURN 1 LIMIT -1", rule: constant-out-of-range}
  - {query: "RETURN toInteger('99999999999999999999')", rule: number-too-large}
  - {query: "RETURN range(1, 2, 0)", rule: argument}
  - {query: "RETURN 'a' =~ '('", rule: bad-regex}
  - {query: "RETURN date('x')", rule: temporal-text}
  - {query: "RETURN date('2020-01-01').hour", rule: temporal-field}
  - {query: "CREATE (n) DELETE n RETURN n.p", rule: deleted-entity}
  - {query: "MATCH (n) DELETE n", rule: constraint} # at commit
  - {query: "MERGE ({p: null})", rule: merge-null}
  - {query: "CREATE ({p: [1, null]})", rule: unstorable-property}
  - {query: "UNWIND [''] AS x CREATE (:$(x))", rule: token-name}
  - {query: "OPTIONAL MATCH (n:Z) CREATE (n)-[:R]->()", rule: null-endpoint}
  - {query: "MATCH (a) MATCH p = shortestPath((a)-[*]-(a)) RETURN p", rule: shortest-path-ends}
  - {query: "MATCH (n:A) USING SCAN n:B RETURN n", rule: hint}
  - {query: "CREATE INDEX FOR (n:A) ON (n.p, n.p)", rule: schema-conflict}
  - {query: "LOAD CSV FROM 'file:///none.csv' AS row RETURN row", rule: external-resource}
