#pragma once

#include <vector>

#include "cypher/ast.h"
#include "cypher/dialect.h"
#include "generators/want.h"

namespace dinkel::generators {

// One overload of a function or an operator.
struct Form {
  Function signature;
  Expr shape;           // in the parameters $a, $b, $c and so on
  bool opt_in = false;  // only the dialect's newer language has it

  Expr applied_to(const std::vector<Expr>& arguments) const;
};

// All that the dialect has: first its functions, then its operators.
std::vector<Form> forms_of(const Dialect& dialect);

}  // namespace dinkel::generators
