// The types of operators.

#include <cctype>

#include <limits>
#include "cypher/analysis/checker.h"

namespace dinkel::cypher::analysis {
namespace {

bool is_number_or_null(Type type) { return type.is_number() || type == kNull; }

bool has_no_arithmetic(Type type) {
  return type == kBoolean || (!type.is_list() && is_structure(type));
}

// Engines fold constants while they compile, and may report what goes wrong as a static error.
bool fails_when_folded(const Binary& binary) {
  const auto* right = literal_of<std::int64_t>(binary.right);
  if (right == nullptr || literal_of<double>(binary.left) != nullptr) return false;
  if (binary.op == BinaryOp::kDivide || binary.op == BinaryOp::kModulo) return *right == 0;
  const auto* left = literal_of<std::int64_t>(binary.left);
  if (left == nullptr) return false;
  std::int64_t result = 0;
  if (binary.op == BinaryOp::kAdd) return __builtin_add_overflow(*left, *right, &result);
  if (binary.op == BinaryOp::kSubtract) return __builtin_sub_overflow(*left, *right, &result);
  return binary.op == BinaryOp::kMultiply && __builtin_mul_overflow(*left, *right, &result);
}

bool is_harmless_regex(const Expr& expr) {
  const auto* text = literal_of<std::string>(expr);
  if (text == nullptr) return false;
  for (std::size_t i = 0; i < text->size(); ++i) {
    const char c = (*text)[i];
    const bool repeats_dot = c == '*' && i > 0 && (*text)[i - 1] == '.';
    if (std::isalnum(static_cast<unsigned char>(c)) == 0 && c != '.' && !repeats_dot) return false;
  }
  return true;
}

}  // namespace

Type Checker::type(const Unary& unary, Place place) {
  if (unary.op == UnaryOp::kNot) {
    condition(unary.operand, place);
    return kBoolean;
  }
  const Type operand = expr(unary.operand, place);
  if (unary.op == UnaryOp::kIsNull || unary.op == UnaryOp::kIsNotNull) return kBoolean;
  if (unary.op == UnaryOp::kPlus) doubt(Aspect::kSyntax, "unary plus");
  if (const auto* integer = literal_of<std::int64_t>(unary.operand);
      integer != nullptr && *integer == std::numeric_limits<std::int64_t>::min()) {
    doubt(Aspect::kSyntax, "constant arithmetic fails");
  }
  if (operand.is_number()) return operand;
  if (has_no_arithmetic(operand)) ill(Aspect::kTypes, "has no sign", type_name(operand));
  if (operand != kNull) doubt(Aspect::kTypes, "may not be a number");
  return kAny;
}

Type Checker::type(const Binary& binary, Place place) {
  using enum BinaryOp;
  if (binary.op <= kAnd) {
    condition(binary.left, place);
    condition(binary.right, place);
    return kBoolean;
  }
  const Type left = expr(binary.left, place);
  const Type right = expr(binary.right, place);
  if (fails_when_folded(binary)) doubt(Aspect::kSyntax, "constant arithmetic fails");
  if (binary.op == kAdd) return add(left, right);
  if (binary.op == kConcatenate) {
    if ((left == kString && right == kString) || (left.is_list() && right.is_list())) {
      return merge_types(left, right);
    }
    doubt(Aspect::kTypes, "`||` may not join these");
    return kAny;
  }
  if (binary.op > kAdd) return arithmetic(binary.op, left, right);
  if (binary.op < kIn) {
    compare(binary.op, left, right);
  } else if (binary.op == kIn) {
    if (is_plain(right) || right == kMap) ill(Aspect::kTypes, "not a list", type_name(right));
    if (!right.is_list() && right != kNull) doubt(Aspect::kTypes, "may not be a list");
    compare(kEqual, left, right.item());
  } else if (join_types(kString, join_types(left, right)) != kString) {
    doubt(Aspect::kTypes, "may not be a string");
  }
  if (binary.op == kRegexMatch && !is_harmless_regex(binary.right)) {
    doubt(Aspect::kTypes, "may not be a regular expression");
  }
  return kBoolean;
}

Type Checker::type(const ComparisonChain& chain, Place place) {
  Type previous = kAny;
  for (std::size_t i = 0; i < chain.operands.size(); ++i) {
    const Type next = expr(chain.operands[i], place);
    if (i > 0 && i <= chain.ops.size()) compare(chain.ops[i - 1], previous, next);
    previous = next;
  }
  return kBoolean;
}

void Checker::compare(BinaryOp op, Type left, Type right) {
  if (left.is_number() && right.is_number()) return;
  const bool equality = op == BinaryOp::kEqual || op == BinaryOp::kNotEqual;
  if (equality && (left == kNull || right == kNull)) return;
  const Type both = merge_types(left, right);
  if (is_plain(both) || both == kNull) return;
  if (both.base == Base::kAny || !equality || has(Trait::kStrictTypes)) {
    doubt(Aspect::kTypes, "these types may not be comparable");
  }
}

Type Checker::add(Type left, Type right) {
  if (left.is_list() && right.is_list()) return merge_types(left, right);
  if (left.is_list() || right.is_list()) {
    const auto [list, item] = left.is_list() ? std::pair(left, right) : std::pair(right, left);
    if (!is_plain(item) || list.item() != item || has(Trait::kStrictTypes)) {
      doubt(Aspect::kTypes, "may not be added to this list");
      return kAny;
    }
    return list;
  }
  if (join_types(left, right) == kString) return kString;
  if (left == kString || right == kString || left == kAny || right == kAny) {
    doubt(Aspect::kTypes, "`+` may not join these");
    return kAny;
  }
  return arithmetic(BinaryOp::kAdd, left, right);
}

Type Checker::arithmetic(BinaryOp op, Type left, Type right) {
  if (is_number_or_null(left) && is_number_or_null(right)) {
    if (op == BinaryOp::kPower || left == kFloat || right == kFloat) return kFloat;
    return left == kNull && right == kNull ? kAny : kInteger;
  }
  const bool shifts = op == BinaryOp::kAdd || op == BinaryOp::kSubtract;
  if (shifts && is_temporal(left) && right == kDuration) return left;
  const auto refuses = [](Type one, Type other) {
    return (has_no_arithmetic(one) || one == kString) && other.is_number();
  };
  if (refuses(left, right) || refuses(right, left)) {
    ill(Aspect::kTypes, "arithmetic on", type_name(left) + " and " + type_name(right));
  }
  doubt(Aspect::kTypes, "may not be numbers");
  return kAny;
}

}  // namespace dinkel::cypher::analysis
