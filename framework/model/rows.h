#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/datum.h"

namespace dinkel::model {

using Names = std::vector<std::string>;

// Variables and their values. A row shares what it was extended from, so copies are cheap.
class Row {
 public:
  Row with(const std::string& name, Datum value) const;  // shadows; ignores an empty name
  const Datum* find(const std::string& name) const;
  const Datum& at(const std::string& name) const;  // raises a scope error

  // This row and some of another's variables.
  Row with_all(const Names& names, const Row& other) const;
  Row with_nulls(const Names& names) const;
  Items values(const Names& names) const;

  // Rows come in the order of their ranks. Among those of one rank, the order is open.
  std::size_t rank = 0;

 private:
  struct Binding;
  std::shared_ptr<const Binding> last_;
};

// What flows from one clause to the next.
struct Rows {
  Names columns;  // what `*` stands for, in order of declaration
  std::vector<Row> rows;
  Row outer;              // of an enclosing query: these variables outlive every WITH
  Doubts doubts;          // why another engine may have more or fewer rows
  bool returned = false;  // the last clause was a RETURN

  static Rows single(const Row& outer = {});
  Rows without_rows() const { return {columns, {}, outer, doubts}; }
  void declare(const std::string& name);
  void forget_order();
};

// Keeps the rows from `begin` to `end`. Where that parts rows of one rank, an engine may keep
// others, so each of the variables in which those rows differ becomes unexplained.
std::vector<Row> keep_range(std::vector<Row> rows, std::size_t begin, std::size_t end,
                            const Names& variables);

}  // namespace dinkel::model
