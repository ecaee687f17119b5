SELECT create_vlabel('g', 'A'); /* a /* nested */ comment */
WITH c(a) AS (SELECT id FROM g."A" t) SELECT count(*), E'\'' FROM c, cypher('g', $$ RETURN 1 $$) u(b int);
SET age.enable_containment = off;
VACUUM FULL;
SELECT drop_graph('g', true);
