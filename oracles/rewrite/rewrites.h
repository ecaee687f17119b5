#pragma once

// Rewrites that keep a statement's meaning. Each applies wherever it can and draws nothing, so that
// both sides of a comparison shrink together in a reduction.

#include <span>

#include "cypher/analysis.h"
#include "model/state.h"

namespace dinkel::oracles::rewrites {

using namespace cypher;  // every rewrite spells out the tree

struct Subject {
  Statement& statement;
  Query& query;
  const Notes& notes;  // on the statement as it was
  const model::State& empty;

  template <class What>
  bool has(What what) const {
    return empty.dialect().has(what);
  }
  // A new variable would become one of its columns.
  bool has_star() const;
  // The start of names that the statement does not use.
  std::string unused_prefix() const;
};

struct Rewrite {
  const char* name;
  const char* reason;
  void (*apply)(const Subject&);
};
std::span<const Rewrite> all();

// clauses.cpp
void neutral_with(const Subject& subject);
void neutral_unwind(const Subject& subject);
void scope_round_trip(const Subject& subject);

// patterns.cpp
void reverse_patterns(const Subject& subject);
void recut_patterns(const Subject& subject);
void length_as_union(const Subject& subject);

// expressions.cpp
void apply_identities(const Subject& subject);
void literals_as_parameters(const Subject& subject);
void fold_constants(const Subject& subject);

}  // namespace dinkel::oracles::rewrites
