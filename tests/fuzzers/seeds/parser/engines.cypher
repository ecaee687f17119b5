MATCH (a)-[* SHORTEST 1..2 (r, n | WHERE r.k | {r.k}, {})]->(b) SEARCH a IN (VECTOR INDEX i FOR $v LIMIT 1) HINT a JOIN b
CALL { RETURN a->'k'::int @> {} } IN 2 CONCURRENT TRANSACTIONS OF 1 ROW RETURN CAST(a.* AS INT8[]), f(k := 1 << 2), l[1:2]
