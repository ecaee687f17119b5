#pragma once

#include <memory>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "cypher/dialect.h"
#include "cypher/statement.h"

namespace dinkel::cypher {

// kWell and kIll are promises, so whatever is in doubt is kUnknown.
enum class Formed { kWell, kUnknown, kIll };

struct Analysis {
  Formed syntax = Formed::kWell;  // the dialect has these constructs, in this order and place
  Formed scope = Formed::kWell;   // names are declared, once, and aggregates are where they belong
  Formed types = Formed::kWell;   // kWell: no operand can have a wrong type, also at run time
  std::string reason;             // the first cause of the worst answer
  int faults = 0;                 // how many causes of kIll there are

  Formed overall() const;  // the worst of the three
};

struct TypedName {
  std::string name;
  Type type;
};

// What the analysis saw at each place of one statement. The pointers lead into that statement.
struct Notes {
  std::unordered_map<const Expr*, Type> types;
  std::unordered_map<const Clause*, std::vector<TypedName>> scope_after;
  std::unordered_set<const Expr*> free_variables;      // read, but not declared
  std::unordered_set<const std::string*> stray_names;  // likewise: imports, hints, predicates
  std::unordered_set<const Expr*> needs_alias;         // the values of such items
  std::unordered_set<const Clause*> needs_with;        // before it
  std::unordered_set<const Clause*> needs_return;      // after it
};

namespace analysis {
class Store;
}

// Analyses a script one step at a time. The dialect must outlive it.
class Analyser {
 public:
  explicit Analyser(const Dialect& dialect);
  ~Analyser();
  Analysis next(const Statement& statement, Notes* notes = nullptr);

 private:
  const Dialect& dialect_;
  std::unique_ptr<analysis::Store> store_;
};

// One answer for each step. Earlier steps count: they declare tables and store typed properties.
std::vector<Analysis> analyse(const Script& script, const Dialect& dialect);

// The names of the columns that a query returns, with `*` expanded in order of declaration.
std::vector<std::string> result_columns(const Query& query);

}  // namespace dinkel::cypher
