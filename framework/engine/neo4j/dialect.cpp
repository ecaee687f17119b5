#include "engine/neo4j/dialect.h"

#include "cypher/switches.h"
#include "engine/neo4j/catalogue.h"
#include "support/version.h"

namespace dinkel::engine::neo4j {
namespace {

using namespace cypher;

struct Release {
  const char* version;
  FeatureSet features;
  const char* functions = "";
  bool needs_cypher_25 = false;
};

// What each release added, by the "Additions, deprecations, removals" page of the Cypher manual.
std::vector<Release> releases() {
  using enum Feature;
  return {
      {"0",
       {kHint, kCreateIndex, kTypedIndex, kCreateConstraint, kShortestPath, kAllShortestPaths,
        kShortestPathValue, kRegexMatch, kExistsFunction, kLoadCsv, kTemporal, kSpatial},
       "haversin isEmpty toIntegerOrNull toFloatOrNull toStringOrNull toBooleanOrNull "
       "toIntegerList "
       "toFloatList toStringList toBooleanList date time localtime localdatetime datetime duration "
       "duration.between duration.inDays point point.distance point.withinBBox"},
      {"5.0", {kLabelExpression, kInlineWhere}, "isNaN"},
      {"5.3", {kExistsSubquery, kCountSubquery}},
      {"5.6", {kCollectSubquery}},
      {"5.9", {kQuantifiedPath}},
      {"5.10", {kTypePredicate}},
      {"5.14", {}, "valueType char_length nullIf"},
      {"5.18", {kInsert}, "normalize"},
      {"5.19", {kFinish, kConcatenation}},
      {"5.21", {kPathSelector}, "btrim lower upper"},
      {"5.23", {kScopedCall}},
      {"5.24", {kOptionalCall, kStandalonePaging, kDynamicProperty}},
      {"5.26", {kDynamicLabel}},
      {"2025.06", {kLet, kFilter, kNext, kWhen, kBraces, kMatchMode}, "", true},
      {"2025.08", {kAllReduce}, "", true},
      {"2026.03", {kPathMode}, "", true},
  };
}

HistoryFacts neo4j_history(const std::string& version) {
  using enum Control;
  const std::string drop = "DROP INDEX $n";
  HistoryFacts facts{.steps = {kSession, kOverlap, kReopen, kKill},
                     .has_constraints = true,
                     .drop_constraint = "DROP CONSTRAINT $n",
                     .indexes = {{"CREATE INDEX $n FOR (n:$L) ON (n.$p)", drop},
                                 {"CREATE TEXT INDEX $n FOR (n:$L) ON (n.$p)", drop}},
                     .restart_is_slow = true};
  if (version_less(version, "5.26")) return facts;
  facts.steps = facts.steps | EnumSet{kBegin, kCommit, kRollback};
  facts.search_indexes = {
      {HistoryFacts::SearchIndex::Kind::kFullText,
       "db.index.fulltext.queryNodes",
       {"CREATE FULLTEXT INDEX $n FOR (n:$L) ON EACH [n.$p]", drop},
       "CALL db.index.fulltext.queryNodes('$n', $v) YIELD node"},
      {HistoryFacts::SearchIndex::Kind::kVector,
       "db.index.vector.queryNodes",
       {"CREATE VECTOR INDEX $n FOR (n:$L) ON (n.$p) OPTIONS {indexConfig: {`vector.dimensions`: "
        "2, `vector.similarity_function`: 'euclidean'}}",
        drop},
       "CALL db.index.vector.queryNodes('$n', 3, $v) YIELD node",
       "$v"}};
  return facts;
}

}  // namespace

Dialect dialect_of(const std::string& version) {
  Dialect dialect = open_cypher_dialect();
  dialect.traits.set(Trait::kNoSubqueriesInMerge);
  for (const Release& release : releases()) {
    if (version_less(version, release.version)) break;
    FeatureSet& features = release.needs_cypher_25 ? dialect.opt_in.added : dialect.features;
    features = features | release.features;
    if (*release.functions != '\0') add_standard(dialect.functions, release.functions);
  }
  if (!dialect.opt_in.added.empty()) {
    dialect.opt_in.option = "25";
    dialect.opt_in.lifted = {Trait::kWithAfterWrite};
    dialect.semantics.switches.push_back(Switch::kAnyValueMayHaveText);
  }
  dialect.procedures = {{"db.labels", {{"label", kString}}},
                        {"db.relationshipTypes", {{"relationshipType", kString}}},
                        {"db.ping", {{"success", kBoolean}}}};
  // Community Edition's other runtime; slotted is the default.
  dialect.execution_options = {"runtime=legacy"};
  dialect.history = neo4j_history(version);
  add_catalogue(dialect, version);
  return dialect;
}

}  // namespace dinkel::engine::neo4j
