#include "cypher/dialect.h"

namespace dinkel::cypher {

Dialect open_cypher_dialect() {
  using enum Feature;
  // clang-format off
  return {
      .features = {
          kMatch, kOptionalMatch, kWhere, kCreate, kMerge, kMergeAction, kSetProperty, kSetMap,
          kAddMap, kSetLabel, kRemoveProperty, kRemoveLabel, kDelete, kDetachDelete, kUnwind, kWith,
          kReturn, kStar, kDistinct, kOrderBy, kSkip, kLimit, kForeach, kCallSubquery,
          kCallProcedure, kUnion, kNamedPath, kVariableLength, kMultipleLabels, kTypeAlternatives,
          kArithmetic, kLogic, kComparison, kComparisonChain, kNullCheck, kIn, kStringPredicate,
          kCase, kAggregate, kFunction, kSubscript, kSlice, kMapLiteral, kMapProjection,
          kListComprehension, kPatternComprehension, kQuantifier, kReduce, kPatternPredicate,
          kLabelPredicate, kParameter},
      .traits = {Trait::kWithAfterWrite},
      .functions = open_cypher_functions()};
  // clang-format on
}

}  // namespace dinkel::cypher
