#pragma once

// Compares the model with an engine. Entities count by their content, never by their ids, and
// floats agree within kFloatTolerance.

#include <string>

#include "cypher/value.h"
#include "model/state.h"

namespace dinkel::model {

struct Agreement {
  enum Answer {
    kSame,
    kDifferent,
    kUndecided,  // the model's side is not determined, or the search gave up
  };
  Answer answer = kSame;
  std::string reason;  // unless kSame
};

Agreement miscounted(const char* what, std::size_t expected, std::size_t actual);

// Rows are a bag, except as far as ORDER BY fixes their order, and so are lists of open order.
// Columns are paired by name if both sides have the same names, and else by position.
// With `any_column_order`, each row is a bag too. Where only some columns are open, the others and
// the number of rows still have to agree.
Agreement compare_rows(const Result& expected, const cypher::Table& actual,
                       bool any_column_order = false);

// Up to isomorphism.
Agreement compare_graphs(const Store& expected, const cypher::Graph& actual);

}  // namespace dinkel::model
