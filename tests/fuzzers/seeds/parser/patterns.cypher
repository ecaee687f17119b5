MATCH p = SHORTEST 2 TRAIL (a:A&!(B|%) WHERE a.p)-[r:R|S*1..2 $m]->{1,2}() ((b)--(c:$(x)))+ (d), shortestPath((a)<-->(d)) USING INDEX a:A(p) FINISH
