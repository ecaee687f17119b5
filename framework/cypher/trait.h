#pragma once

#include <string_view>

#include "cypher/enum_set.h"

namespace dinkel::cypher {

// A way in which a dialect restricts or departs from the constructs that it has.
enum class Trait {
  kWithAfterWrite,              // a write is followed by WITH before MATCH, UNWIND or CALL
  kWithAfterOptionalMatch,      // OPTIONAL MATCH is followed by WITH before MATCH
  kWhereSeesOnlyProjection,     // in `WITH x AS y WHERE ...`, x is gone
  kOrderNeedsPaging,            // ORDER BY in WITH needs SKIP or LIMIT
  kUnionNeedsReturn,            // every branch of a UNION ends in RETURN
  kTypedTables,                 // labels, types and properties are declared by CREATE ... TABLE
  kStrictTypes,                 // lists hold one type, and operands of different types are refused
  kOnlyPatternsBindEntities,    // a computed entity cannot stand in a pattern, SET or DELETE
  kSubqueriesOnlyMatch,         // the body of EXISTS and COUNT is one MATCH
  kNoSubqueriesInMerge,         // MERGE holds no pattern expression and no subquery
  kShortestPathNeedsBoundEnds,  // both nodes come from an earlier clause
  kVariableLengthBindsPath,     // r in `[r*]` is a path, not a list
  kPathsAreWalks,               // one relationship can repeat in a variable-length path
  kDeleteDetaches,              // plain DELETE also deletes a node's relationships
  kDeletedStaysReadable,        // using a deleted entity's labels or properties is no error
  kIntegersWrap,                // integer overflow is no error
  kFloatDivisionByZeroFails,    // so NaN and the infinities cannot be written
  kLeadingWithOnlyImports,  // the first WITH in `CALL {}` names outer variables and nothing else
  kRelationshipsMatchOnce,  // a bound relationship cannot stand in a later pattern
  kSetTakesPlainMaps,       // the map of `SET x = map` is a literal or a variable
  kDistinctSortsByColumns,  // after DISTINCT, ORDER BY takes no other expression
  kNoSubqueriesInReduce,    // nor a comprehension, a quantifier or another reduce
  kCount,
};

using TraitSet = EnumSet<Trait>;

std::string_view name_of(Trait trait);  // "with-after-write", as in dinkel.yaml

}  // namespace dinkel::cypher
