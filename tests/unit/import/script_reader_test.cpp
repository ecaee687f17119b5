#include "import/script_reader.h"

#include <gmock/gmock.h>

#include "cypher/printer.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::cypher {
namespace {

constexpr const char* kCleanScript = "CREATE (:A {p: 'é;'}); MATCH (a)--(b) RETURN a";

// The statements on one line, or the message.
std::string read_back(std::string_view bytes) {
  try {
    return join(print(read_script(bytes, "f").script), "; ");
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(ScriptReader, PlainFormsGiveTheCleanScript) {
  for (const char* text : {
           "CREATE (:A {p: 'é;'});MATCH (a)--(b) RETURN a;;",
           "\x1B[1;32mCREATE\x1B[0m (:A {p: 'é;'});\rMATCH (a)--(b) RETURN a\r",
           "\uFEFFcreate (:A {p: 'é;'})\r\n\r\nmatch (a)\r\n--(b)\r\n\r\nreturn a\r\n",
           "CREATE (:A {p: 'é;'})\nMATCH (a) -- (b) RETURN a",
           "-- it's first;\nCREATE (:A {p: 'é;'}); // don't;\n/* ;\n */ MATCH (a)--(b) -- both\n"
           "RETURN a -- result\n",
           "Steps:\n```cypher\nCREATE (:A {p: 'é;'})\n```\nReturn value\n~~~\nMATCH (a)--(b)\n"
           "RETURN a\n~~~\nIt says:\n```\nSegmentation fault\n```\n",
           "Connected.\nneo4j@neo4j> CREATE (:A {p: 'é;'});\n0 rows\nAdded 1 nodes, Set 1 "
           "properties\n"
           "neo4j@neo4j> MATCH (a)--(b)\n             RETURN a;\n+---+\n| a |\n+---+\nIt's over\n",
           "lbug> CREATE (:A {p: 'é;'})\n(0 tuples)\nkuzu> MATCH (a)--(b)\n · RETURN a;\n┌───┐\n",
           "CREATE (:A {p: 'é;'});\nMATCH (a)--(b) RETURN a\n+---+\n| a |\n+---+\n1 row\n",
       }) {
    EXPECT_EQ(read_back(text), kCleanScript) << text;
  }
}

TEST(ScriptReader, WrappedFormsGiveTheCleanScript) {
  for (const char* text : {
           R"x(127.0.0.1:6379> GRAPH.DELETE g
(error) ERR Invalid graph operation on empty key
127.0.0.1:6379> GRAPH.QUERY g "CREATE (:A {p: \"\xc3\xa9;\"})"
1) 1) "Labels added: 1"
127.0.0.1:6379> graph.query g 'MATCH (a)--(b)
  RETURN a' --compact
)x",
           R"x($ redis-cli -p 1 GRAPH.QUERY g 'CREATE (:A {p: '\''é;'\''})'
redis-cli GRAPH.RO_QUERY g \
  "MATCH (a)--(b) RETURN a" # it's slow
)x",
           R"x(LOAD 'age';
SET search_path = ag_catalog, "$user", public;
SELECT create_graph('g'); -- it's new
select * from cypher('g', $$ CREATE (:A {p: 'é;'}) $$) as (a agtype)
SELECT *
FROM ag_catalog.cypher('g', $q$
  MATCH (a)--(b)

  RETURN a
$q$) AS (a agtype);
SELECT drop_graph('g', true);
)x",
           R"x(db=# LOAD 'age';
LOAD
db=# SELECT * FROM cypher('g', $$
db$# CREATE (:A {p: 'é;'}) $$)
db-# AS (a agtype);
 a
---
(0 rows)

db=# SELECT * FROM cypher('g', $$ MATCH (a)--(b) RETURN a $$) AS (a agtype);
ERROR:  it can't
LINE 1: SELECT * FROM cypher('g', $$ MATCH (a)--(b) RE...
)x",
       }) {
    EXPECT_EQ(read_back(text), kCleanScript) << text;
  }
}

TEST(ScriptReader, LeavesOtherFormsInsideStringsAlone) {
  EXPECT_EQ(read_back("RETURN '\nGRAPH.DELETE g\nneo4j> \n~~~\n';"),
            "RETURN '\\nGRAPH.DELETE g\\nneo4j> \\n~~~\\n'");
}

TEST(ScriptReader, DecodesUtf16) {
  for (const std::u16string_view text : {u"\uFEFFRETURN '😀é';\r\n", u"\uFEFFRETURN '😀é'"}) {
    std::string little;
    std::string big;
    for (const char16_t unit : text) {
      little += {static_cast<char>(unit), static_cast<char>(unit >> 8)};
      big += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
    }
    EXPECT_EQ(read_back(little), "RETURN '😀é'");
    EXPECT_EQ(read_back(big), "RETURN '😀é'");
  }
}

TEST(ScriptReader, FindsWhereStatementsEnd) {
  const std::pair<const char*, const char*> kCases[] = {
      {"CREATE (a)\n\nCREATE (b)", "CREATE (a); CREATE (b)"},
      {"CREATE (a)\n\nCREATE (b);", "CREATE (a) CREATE (b)"},
      {"CREATE (a)\n\nCREATE (b)\n\nRETURN a", "CREATE (a) CREATE (b) RETURN a"},
      {"CREATE (a)\nCREATE (b)", "CREATE (a) CREATE (b)"},
      {"CREATE (a)\nCREATE (b)\nRETURN 1\nRETURN 2", "CREATE (a); CREATE (b); RETURN 1; RETURN 2"},
      {"RETURN 1\n\nUNION\n\nRETURN 2", "RETURN 1 UNION RETURN 2"},
      {"CYPHER 25\nCREATE ()\nMATCH (n)\nRETURN n", "CYPHER 25 CREATE () MATCH (n) RETURN n"},
      {"MERGE (a) ON\nCREATE SET a.p = 1--1", "MERGE (a) ON CREATE SET a.p = 1 - -1"},
      {"CREATE ()\n:reset\nSHOW INDEXES\nRETURN 1;", "CREATE (); :reset; SHOW INDEXES\nRETURN 1"},
  };
  for (const auto& [text, script] : kCases) EXPECT_EQ(read_back(text), script) << text;
}

TEST(ScriptReader, KeepsParametersResetsAndSchemaCommands) {
  EXPECT_EQ(read_back(":param p => [1]\n:params {q: 'a',\n r: 2};\nRETURN $p, $q;\nRETURN 1"),
            "CYPHER p=[1] q='a' RETURN $p, $q; RETURN 1");
  EXPECT_EQ(
      read_back(R"x(GRAPH.QUERY g "CREATE INDEX FOR (n:A) ON (n.p)"
GRAPH.CONSTRAINT CREATE g UNIQUE NODE A PROPERTIES 1 p
GRAPH.DELETE g
GRAPH.EXPLAIN g "CYPHER p=1 RETURN $p")x"),
      "CREATE CONSTRAINT FOR (n:A) REQUIRE n.p IS UNIQUE; :reset; EXPLAIN CYPHER p=1 RETURN $p");
  EXPECT_EQ(read_back(R"(SELECT create_elabel('g', 'R') WHERE to_regclass('"g"."R"') IS NULL;
CREATE INDEX ON "g"."R" (agtype_access_operator(VARIADIC ARRAY[properties, '"p"'::agtype]));
SELECT drop_graph('g', true), create_graph('g');
SET enable_hashjoin = 'off';
PREPARE step(agtype) AS SELECT * FROM cypher('g', $$ RETURN $p $$, $1) AS (c0 agtype);
EXECUTE step('{"p": "it''s"}');
DEALLOCATE step;)"),
            "CREATE INDEX FOR ()-[r:R]-() ON (r.p); :reset; "
            "CYPHER enable_hashjoin=off p='it\\'s' RETURN $p");
}

TEST(ScriptReader, NamesTheLineOfWhatIsAmbiguous) {
  const std::pair<const char*, const char*> kCases[] = {
      {"CREATE (a:A)\n\nCREATE (a)-[:R]->()", "f:3: this line could continue"},
      {"RETURN 1;\nRETURN 1 -- 2", "f:2: '--' could start a comment"},
      {"RETURN 1;\nRETURN '\xE9'", "f:2: this is neither UTF-8"},
      {"```\nRETURN 1\n```\nRETURN 2;", "f:4: this statement is outside"},
      {"GRAPH.QUERY g 'RETURN 1'\nRETURN 2", "f:2: unlike the others"},
      {"\nGRAPH.QUERY g \"RETURN 1", "f:2: this quote is never closed"},
      {"GRAPH.QUERY g RETURN 1", "f:1: expected a graph's name and one query"},
      {"GRAPH.QUERY a 'FINISH'\nGRAPH.QUERY b 'FINISH'\nGRAPH.QUERY a 'FINISH'", "f:3: the script"},
      {"LOAD 'age';\nINSERT INTO t VALUES (1);", "f:2: this SQL cannot be replayed"},
      {":param p => date()", "f:1: parameters must be literals"},
      {"RETURN 1;\n/* RETURN 2;", "f:2: this comment is never closed"},
      {"// nothing\n", "f:1: there is no statement"},
  };
  for (const auto& [text, start] : kCases) EXPECT_THAT(read_back(text), testing::StartsWith(start));
}

TEST(ScriptReader, KeepsWhatDoesNotParseAndSaysWhere) {
  const ReadScript read = read_script("RETURN 1;\nneo4j> RETURN 1 +; RETURN 2;", "f");
  EXPECT_THAT(print(read.script), testing::ElementsAre("RETURN 1", "RETURN 1 +", "RETURN 2"));
  EXPECT_THAT(read.syntax_errors,
              testing::ElementsAre("f:2:18: expected an expression, found the end"));
}

}  // namespace
}  // namespace dinkel::cypher
