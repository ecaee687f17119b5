RETURN -1 ^ 2 + a.b[0][1..] * -(1.5e3) < 3 <= 4 AND NOT 'a\n' STARTS WITH "b" OR x IS NOT NULL XOR x IS :: LIST<INTEGER | FLOAT> || `a b`
