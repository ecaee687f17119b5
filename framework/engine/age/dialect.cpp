#include "engine/age/dialect.h"

#include "cypher/switches.h"
#include "engine/age/catalogue.h"
#include "support/version.h"

namespace dinkel::engine::age {

cypher::Dialect dialect_of(const std::string& version) {
  using namespace cypher;
  using enum Feature;
  Dialect dialect = open_cypher_dialect();
  dialect.features =
      (dialect.features | FeatureSet{kExistsFunction, kRegexMatch}) -
      FeatureSet{kForeach,        kCallSubquery,     kCallProcedure,  kPatternComprehension,
                 kMultipleLabels, kTypeAlternatives, kLabelPredicate, kSetLabel,
                 kRemoveLabel};
  const FeatureSet newer{kExistsSubquery, kCountSubquery, kListComprehension, kQuantifier,
                         kReduce,         kMapProjection, kMergeAction,       kPatternPredicate};
  dialect.features =
      version_less(version, "1.8") ? dialect.features - newer : dialect.features | newer;
  dialect.traits = {Trait::kWithAfterWrite,           Trait::kWithAfterOptionalMatch,
                    Trait::kWhereSeesOnlyProjection,  Trait::kUnionNeedsReturn,
                    Trait::kOnlyPatternsBindEntities, Trait::kSetTakesPlainMaps,
                    Trait::kDistinctSortsByColumns,   Trait::kNoSubqueriesInReduce,
                    Trait::kDeletedStaysReadable,     Trait::kFloatDivisionByZeroFails};

  std::vector<Function>& table = dialect.functions;
  add_standard(table, "isEmpty toIntegerList toFloatList toStringList toBooleanList");
  std::erase_if(table, [](const Function& function) {
    return function.name == "toInteger" && function.arguments[0].type == kBoolean;
  });
  define(table, "label", {kNode}, kString);
  define(table, "label", {kRelationship}, kString);
  define(table, "start_id end_id", {kRelationship}, kInteger);
  dialect.semantics = {{Switch::kComparisonFollowsOrder, Switch::kUndefinedResultsAreNull,
                        Switch::kRegexSearches, Switch::kColumnsHaveNoNames,
                        Switch::kUnwindKeepsNull, Switch::kEmptySumIsNull,
                        Switch::kMissingLabelIsEmpty}};
  // PostgreSQL's planner settings that change the plan of a pattern.
  dialect.execution_options = {"enable_hashjoin=off", "enable_nestloop=off", "enable_seqscan=off",
                               "enable_hashagg=off", "enable_sort=off"};
  dialect.history = {.steps = EnumSet<Control>::all() - EnumSet{Control::kReplica},
                     .has_constraints = true,
                     .indexes = {{"CREATE INDEX $n FOR (n:$L) ON (n.$p)"}}};
  add_catalogue(dialect, version);
  return dialect;
}

}  // namespace dinkel::engine::age
