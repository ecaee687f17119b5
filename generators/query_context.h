#pragma once

#include <string>
#include <vector>

#include "generators/want.h"

namespace dinkel::generators {

struct Binding {
  std::string name;
  Type type;
  Facts facts = kNoFacts;
  bool from_pattern = false;  // bound by a pattern, and at most renamed since
  int creation = 0;           // the same above 0: one CREATE element; else different entities
  std::string table;          // where tables are typed: the one that it is known to be in
};

// The paper's query context: the variables in scope, with their types.
class QueryContext {
 public:
  const std::vector<Binding>& variables() const { return variables_; }
  const Binding* find(const std::string& name) const;

  // Names that were in scope earlier in the statement and are not now.
  const std::vector<std::string>& dropped() const { return dropped_; }

  std::string fresh_name() { return "v" + std::to_string(names_++); }
  int fresh_creation() { return ++creations_; }

  // Replaces a variable of the same name.
  void declare(Binding binding);

  // The paper's CleanQC: these are the variables in scope from here on.
  void keep_only(std::vector<Binding> variables);

  // A deleted variable stays in scope, but it and whatever may alias it is no longer known alive.
  void note_deletion(const Binding& deleted);
  void note_any_deletion();

 private:
  std::vector<Binding> variables_;
  std::vector<std::string> dropped_;
  int names_ = 0;
  int creations_ = 0;
};

}  // namespace dinkel::generators
