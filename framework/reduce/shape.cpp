#include "reduce/shape.h"

#include "cypher/edit/names.h"
#include "cypher/edit/terms.h"
#include "cypher/printer.h"
#include "support/text.h"

namespace dinkel::reduce {

using namespace cypher;
using namespace cypher::edit;
namespace {

void mask_bounds(std::optional<Bounds>& bounds) {
  if (bounds && (bounds->min || bounds->max)) bounds = Bounds{1, 1};
}

void mask_values(Query& query) {
  Visitor visitor;
  visitor.expr = [](Expr& expr) {
    if (expr.is<Literal>()) expr = Literal{0};
    if (auto* call = expr.as<FunctionCall>()) call->name = lower_case(call->name);
    return true;
  };
  visitor.path = [](PathPattern& path) {
    path.selector_count = 1;
    return true;
  };
  visitor.element = [](PatternElement& element) {
    if (auto* group = element.as<PathGroup>()) mask_bounds(group->repetition);
    if (auto* relationship = element.as<RelationshipPattern>()) {
      mask_bounds(relationship->length);
      mask_bounds(relationship->repetition);
    }
    return true;
  };
  walk(query, visitor);
}

}  // namespace

std::string shape_of(const Script& script) {
  Script shape = script;
  for (Statement& statement : shape) {
    statement.parameters.clear();
    if (Query* query = statement.query()) mask_values(*query);
  }
  for (const NameKind kind : kNameKinds) rename_canonically(shape, kind);
  return join(print(shape), ";\n");
}

}  // namespace dinkel::reduce
