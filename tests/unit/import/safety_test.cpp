#include "import/safety.h"

#include <gmock/gmock.h>

#include "cypher/parser.h"
#include "tests/unit/import/read_back.h"

namespace dinkel::import {
namespace {

using testing::HasSubstr;

std::string danger_in_step(const char* text) {
  return danger_of(cypher::parse_step(text)).value_or("");
}

TEST(Safety, RefusesByNameWhatReachesBeyondTheGraph) {
  const std::pair<const char*, const char*> kCases[] = {
      {"COPY (RETURN 1) TO 'out.csv'", "COPY"},
      {"profile /* c */ copy(RETURN 1) to 'out.csv'", "COPY"},
      {"RETURN '\\uD800'; INSTALL json", "INSTALL"},
      {"Install json", "INSTALL"},
      {"LOAD EXTENSION 'x.so'", "LOAD EXTENSION"},
      {"EXPORT DATABASE 'out'", "EXPORT"},
      {"ATTACH 'other' (dbtype lbug)", "ATTACH"},
      {"CALL home_directory='/'", "CALL HOME_DIRECTORY"},
      {"DROP DATABASE neo4j", "DROP DATABASE"},
      {"CREATE USER ada SET PASSWORD 'x'", "CREATE USER"},
      {"LOAD CSV FROM 'https://example.invalid/a' AS r RETURN r", "LOAD CSV"},
      {"LOAD CSV FROM 'ht' + 'tp://example.invalid' AS r RETURN r", "LOAD CSV"},
      {"COPY A FROM 's3://bucket/a.csv'", "a URL"},
      {"CALL `apoc.export.csv.all`('out.csv', {})", "APOC"},
      {"RETURN pg_catalog.pg_read_file('x')", "PG_CATALOG"},
      {":native COPY t TO PROGRAM 'true'", "copy"},
      {":native SELECT pg_read_file('x')", "pg_read_file"},
      {":native SELECT t.ts_stat FROM lower('x') t", "lower"},
      {":native SELECT * FROM ag_graph, secrets", "secrets"},
      {":native SELECT 1 INTO t", "into"},
      {":native SELECT 1; SELECT 2", ";"},
      {":native SELECT drop_label('other', 'A')", "drop_label"},
      {":native SELECT E'\\'', lo_import('x') --'", "lo_import"},
      {":native SELECT * FROM cypher(:'graph', $$ RETURN pg_catalog.now() $$) t(a agtype)", "PG_"},
      {":native SELECT E'\\'; SELECT 2", "unclosed"},
      {":native FLUSHALL", "flushall"},
  };
  for (const auto& [text, name] : kCases)
    EXPECT_THAT(danger_in_step(text), HasSubstr(name)) << text;
}

TEST(Safety, LetsPassWhatTouchesOnlyTheGraph) {
  for (const char* text : {
           "MATCH (install:Copy {use: 'INSTALL x; COPY'}) RETURN install.load, public.name",
           "CREATE user = (:A)-[:R]->() RETURN apoc.coll.sum([1])",
           "COPY A(k) FROM 'a.csv' (header = true)",
           "CYPHER f='file:///a.csv' LOAD CSV WITH HEADERS FROM $f AS r RETURN r",
           "DROP TABLE A",
           "CALL threads=1",
           "CALL db.idx.fulltext.createNodeIndex('A', 'p')",
           ":native WITH c(a) AS (SELECT id FROM :\"graph\".v) SELECT max(c.a) FROM c, ag_label l",
           ":native CREATE INDEX ON :\"graph\".v USING gin (properties)",
       }) {
    const std::optional<Objection> objection = objection_to(cypher::parse_step(text));
    EXPECT_EQ(objection.value_or(Objection()).reason, "") << text;
  }
}

TEST(Safety, HoldsInEveryForm) {
  for (const char* text : {
           "RETURN 1;\nINSTALL json;",
           "import ladybug\ncon.execute('RETURN 1; INSTALL json')",
           "-CASE A\n-STATEMENT INSTALL json\n---- ok",
           "LOAD 'age';\nCOPY (SELECT 1) TO PROGRAM 'x';",
           "LOAD 'age';\n\\! true",
       }) {
    EXPECT_THAT(read_back(text), testing::ContainsRegex("^f:2: .* is refused")) << text;
  }
}

}  // namespace
}  // namespace dinkel::import
