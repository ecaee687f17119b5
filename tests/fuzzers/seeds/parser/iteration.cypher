RETURN [x IN l WHERE x:A|B | x {.p, .*, y, k: 1}], [p = (a)-->(b) WHERE (a:A) | p], any(x IN l WHERE x), reduce(s = 0, x IN l | s + x)
