COPY A(k) FROM (LOAD WITH HEADERS (k INT64) FROM 'a.csv' (header = true) RETURN k)
