RETURN CASE a WHEN 1 THEN count(*) ELSE f.g(DISTINCT b) END, h(l, (x, y) -> x), EXISTS { (a)<-[:R]-() }, COUNT { RETURN 1 }, (a:A) - [b] - (c:C) = (a)--(b)
