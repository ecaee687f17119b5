LOAD 'age';
SET search_path = ag_catalog, "$user", public;
SELECT create_graph('g');
SELECT * FROM cypher('g', $$ CREATE (:A {p: 1}) $$) AS (a agtype);
CREATE INDEX ON g."A" (agtype_access_operator(VARIADIC ARRAY[properties, '"p"'::agtype]));
PREPARE s(agtype) AS SELECT * FROM ag_catalog.cypher('g', $q$ RETURN $p $q$, $1) AS (a agtype);
EXECUTE s('{"p": [1]}');
