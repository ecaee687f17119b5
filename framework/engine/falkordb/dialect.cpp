#include "engine/falkordb/dialect.h"

#include "cypher/switches.h"
#include "engine/falkordb/catalogue.h"
#include "support/version.h"

namespace dinkel::engine::falkordb {
namespace {

using namespace cypher;

void add_functions(std::vector<Function>& table) {
  add_standard(
      table,
      "pow haversin isEmpty typeOf toIntegerOrNull toFloatOrNull toStringOrNull "
      "toBooleanOrNull toIntegerList toFloatList toStringList toBooleanList point distance");
  remove_functions(table, "sum");
  define(table, "sum", {kInteger}, kFloat);
  define(table, "sum", {kFloat}, kFloat);
  define(table, "toJSON", {kAny}, kString);
  define(table, "indegree outdegree", {kNode}, kInteger);
  define(table, "hasLabels", {kNode, {kString.list(), Domain::kNotNull}}, kBoolean);
}

void add_library_functions(std::vector<Function>& table) {
  const Type list = kGeneric.list();
  const Argument position{kInteger, Domain::kSmall};
  const Argument regex{kString, Samples{"'a'", "'(a)(b)?'", "''", "'.*'", "'\\\\s|é'"}};
  define(table, "list.dedup list.sort", {list}, list);
  define(table, "list.sort", {list, {kBoolean, Domain::kNotNull}}, list);
  define(table, "list.remove", {list, position}, list);
  define(table, "list.remove", {list, position, position}, list);
  define(table, "list.insert", {list, position, kGeneric}, list);
  define(table, "list.insertListElements", {list, list, position}, list);
  define(table, "string.join", {{kString.list(), Domain::kNotNull}, {kString, Domain::kNotNull}},
         kString);
  define(table, "string.matchRegEx", {kString, regex}, kString.list().list());
  define(table, "string.replaceRegEx", {kString, regex, kString}, kString);
}

HistoryFacts history_facts(bool has_search_syntax) {
  using enum Control;
  HistoryFacts facts{
      .steps = {kSession, kOverlap, kCheckpoint, kReopen, kKill, kReplica},
      .has_constraints = has_search_syntax,
      .drop_constraint = ":native GRAPH.CONSTRAINT DROP :graph UNIQUE NODE $L PROPERTIES 1 $p",
      .indexes = {{"CREATE INDEX FOR (n:$L) ON (n.$p)", "DROP INDEX ON :$L($p)"}}};
  if (!has_search_syntax) return facts;
  facts.search_indexes = {
      {HistoryFacts::SearchIndex::Kind::kFullText,
       "db.idx.fulltext.queryNodes",
       {"CREATE FULLTEXT INDEX FOR (n:$L) ON (n.$p)", "DROP FULLTEXT INDEX FOR (n:$L) ON (n.$p)"},
       "CALL db.idx.fulltext.queryNodes('$L', $v) YIELD node"},
      {HistoryFacts::SearchIndex::Kind::kVector,
       "db.idx.vector.queryNodes",
       {"CREATE VECTOR INDEX FOR (n:$L) ON (n.$p) OPTIONS {dimension: 2, similarityFunction: "
        "'euclidean'}",
        "DROP VECTOR INDEX FOR (n:$L) ON (n.$p)"},
       "CALL db.idx.vector.queryNodes('$L', '$p', 3, $v) YIELD node",
       "vecf32($v)"}};
  return facts;
}

}  // namespace

Dialect dialect_of(const std::string& version) {
  using enum Feature;
  const auto since = [&](const char* first) { return !version_less(version, first); };
  Dialect dialect = open_cypher_dialect();
  dialect.features =
      dialect.features | FeatureSet{kCreateIndex, kAllShortestPaths, kShortestPathValue, kSpatial};
  dialect.traits = {Trait::kWithAfterWrite,         Trait::kWithAfterOptionalMatch,
                    Trait::kUnionNeedsReturn,       Trait::kShortestPathNeedsBoundEnds,
                    Trait::kDeleteDetaches,         Trait::kDeletedStaysReadable,
                    Trait::kLeadingWithOnlyImports, Trait::kRelationshipsMatchOnce};
  add_functions(dialect.functions);
  dialect.procedures = {{"db.labels", {{"label", kString}}},
                        {"db.relationshipTypes", {{"relationshipType", kString}}},
                        {"db.propertyKeys", {{"propertyKey", kString}}}};
  if (since("2.12")) {
    add_library_functions(dialect.functions);
  } else {
    dialect.features = dialect.features - FeatureSet{kCallSubquery, kForeach};
  }
  if (since("4.12")) {
    dialect.features.set(kTemporal);
    add_standard(dialect.functions, "date localtime localdatetime duration");
  }
  dialect.semantics = {{Switch::kParallelRelationshipsCollapse, Switch::kRelationshipsMayRepeat,
                        Switch::kTemporalsAreSeconds, Switch::kSumsAreFloats,
                        Switch::kOwnFloatText}};
  // The engine in Rust has this version, and never matches a relationship twice.
  if (since("99")) std::erase(dialect.semantics.switches, Switch::kRelationshipsMayRepeat);
  dialect.history = history_facts(since("4.0"));
  add_catalogue(dialect, version);
  return dialect;
}

}  // namespace dinkel::engine::falkordb
