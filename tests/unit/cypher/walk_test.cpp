#include "cypher/walk.h"

#include <gtest/gtest.h>

namespace dinkel::cypher {

TEST(Walk, DescendsIntoAReplacement) {
  Expr expr = Variable{"x"};
  const auto negate_x = [](Expr& part) {
    if (part == Expr(Variable{"x"})) part = Unary{UnaryOp::kNot, Variable{"y"}};
    return true;
  };
  walk(expr, Visitor{.expr = negate_x, .name = [](std::string& name, NameRole) { name += "1"; }});
  EXPECT_TRUE(expr == Expr(Unary{UnaryOp::kNot, Variable{"y1"}}));
}

}  // namespace dinkel::cypher
