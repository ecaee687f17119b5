// What all oracles together say of short scripts on the default release of each engine.

#include <gtest/gtest.h>

#include "cypher/parser.h"
#include "engine/registry.h"
#include "execution/player.h"
#include "oracles/oracles.h"
#include "support/text.h"

namespace dinkel::oracles {
namespace {

struct Example {
  std::string script;
  std::string verdict;
  std::size_t unjudged = 0;
};

void expect_verdicts(const std::string& name, const std::vector<Example>& examples) {
  const engine::Driver& driver = engine::driver_named(name);
  const auto engine = driver.open({});
  const execution::Oracles all = make_oracles({}, driver, engine->version());
  for (const Example& example : examples) {
    cypher::Script script;
    for (const std::string& step : split(example.script, ';'))
      script.push_back(cypher::parse_step(trim(step)));
    const execution::Verdict verdict =
        execution::play(script, *engine, all, {.deadline = std::chrono::minutes(2)});
    EXPECT_EQ(name_of(verdict), example.verdict) << example.script << verdict.outcome.message;
    EXPECT_EQ(verdict.unjudged.size(), example.unjudged) << example.script;
  }
}

TEST(Verdicts, On_falkordb) {
  expect_verdicts(
      "falkordb",
      {{"PROFILE CREATE (n:A) RETURN n; MATCH (n) RETURN n", "ok", 1},
       {"DROP INDEX ON :Town(name)", "invalid", 1},
       {"LOAD CSV FROM 'file:///absent.csv' AS line RETURN line", "invalid", 1},
       {"RETURN no_such_function(1)", "invalid", 1},
       {"CREATE ({p: point({latitude: 1, longitude: 2}), k: 1}); MATCH (n) SET n.k = 2 RETURN n",
        "ok", 1},
       {"CREATE ({d: date('0044-03-15') + duration('P1Y2D'), t: localtime('10:00:01.5')})", "ok"},
       {"RETURN duration('P1Y2M3DT4H'), duration({hours: -1})", "ok"},
       {"RETURN toString(duration({hours: -1}))", "wrong-result"},
       {"CREATE ({at: timestamp()}); CREATE () RETURN 0 LIMIT 0", "wrong-result", 1},
       {"RETURN 9223372036854775807 + 1", "wrong-result"},
       {"CREATE (:A); MATCH (n) RETURN 1; CREATE ()-[:T]->(); RETURN [()-->() | null]",
        "wrong-result", 2},
       {"CREATE ({k: 1})-[:T {k: 1}]->({k: 1}); MATCH (a)<-[*1..3 {k: a.k}]-() RETURN 0",
        "internal-error", 1}});
}

TEST(Verdicts, On_ladybug) {
  const std::string table = "CREATE NODE TABLE A(k INT64 PRIMARY KEY, Name STRING);";
  expect_verdicts(
      "ladybug",
      {{"PROFILE RETURN 1", "ok", 1},
       {"COMMIT", "invalid", 1},
       {"RETURN map([1, 2], ['a'])", "invalid", 1},
       {table + "CREATE (:A {k: 1, name: 'x'}); MATCH (a:A) RETURN a.Name", "ok", 1},
       {table + "BEGIN TRANSACTION; CREATE (:A {k: 1}); CREATE (:A {k: 1}); MATCH (a:A) RETURN a",
        "invalid", 2},
       {table + "CREATE NODE TABLE B(k INT64 PRIMARY KEY); CREATE REL TABLE R(FROM B TO A);"
                "CREATE (:A {k: 1}); MATCH (a), (b) CREATE (a)-[:R]->(b); MATCH (a) RETURN a.k",
        "ok", 1},
       {"CREATE NODE TABLE A(k SERIAL PRIMARY KEY, n INT16 DEFAULT 7, d DATE);"
        "CREATE (:A {d: date('2020-02-29')}); MATCH (a:A) RETURN a.d",
        "ok"},
       {"CREATE NODE TABLE A(k UUID DEFAULT gen_random_uuid() PRIMARY KEY, n INT32);"
        "UNWIND [1, 1] AS n MERGE (a:A {n: n}) RETURN a.k",
        "wrong-result"}});
}

TEST(Verdicts, On_age) {
  expect_verdicts("age", {{"PROFILE RETURN 1", "ok", 1},
                          {"CREATE (n) DELETE n CREATE (n)-[:T]->()", "invalid", 1},
                          {"RETURN 0.0 ^ -1", "invalid", 1},
                          {"CREATE (:A {r: rand()}); MATCH (n:A) RETURN n", "ok", 1},
                          {"RETURN 9223372036854775807 + 1", "wrong-result"}});
}

TEST(Verdicts, On_neo4j) {
  expect_verdicts(
      "neo4j",
      {{"RETURN date('2021-14-01')", "invalid", 1},
       {"RETURN date('2021-02-30')", "invalid", 1},
       {"DROP INDEX absent", "invalid", 1},
       {"RETURN datetime('2020-01-31T10:00+01:00') + duration('P1MT0.5S'), time('10:00Z'), "
        "duration('PT-0.25S'), localdatetime('2020-01-01T00:00')",
        "ok"},
       {"CREATE ({at: datetime(), days: [date('2020-01-01')]}); MATCH (n) RETURN n.at, n.days",
        "ok", 1}});
}

}  // namespace
}  // namespace dinkel::oracles
