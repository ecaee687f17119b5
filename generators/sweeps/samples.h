#pragma once

#include <vector>

#include "cypher/ast.h"
#include "cypher/dialect.h"
#include "generators/random.h"
#include "generators/want.h"

namespace dinkel::generators {

// Values for one argument. An entity is one of the variables n, r and p.
struct Pool {
  std::vector<Expr> ordinary;  // they tell one function from another; empty: the dialect has none
  std::vector<Expr> edges;     // empty, null, huge and the like
};

// Those inside the argument's domain. `generic` is what the signature's generic type stands for.
Pool pool_for(const Argument& argument, Type generic, const Dialect& dialect, Random& random);

// Values of the argument's type that may lie outside its domain, and make no huge result.
std::vector<Expr> beyond_domain(const Argument& argument, Type generic, const Dialect& dialect,
                                Random& random);

}  // namespace dinkel::generators
