CREATE TEXT INDEX i IF NOT EXISTS FOR ()-[r:R]-() ON (r.p, r.q)
