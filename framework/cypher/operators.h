#pragma once

#include <string_view>

#include "cypher/ast.h"

namespace dinkel::cypher {

// From the loosest to the tightest.
enum class Precedence {
  kOr,
  kXor,
  kAnd,
  kNot,
  kComparison,
  kPredicate,  // IN, STARTS WITH, IS NULL and the like
  kSum,
  kProduct,
  kPower,
  kSign,
  kPostfix,  // and everything that has no operator
};

constexpr Precedence tighter(Precedence level) {
  return static_cast<Precedence>(static_cast<int>(level) + 1);
}

struct BinaryOperator {
  BinaryOp op;
  std::string_view spelling;
  Precedence precedence;
};

// In the order of BinaryOp.
inline constexpr BinaryOperator kBinaryOperators[] = {
    {BinaryOp::kOr, "OR", Precedence::kOr},
    {BinaryOp::kXor, "XOR", Precedence::kXor},
    {BinaryOp::kAnd, "AND", Precedence::kAnd},
    {BinaryOp::kEqual, "=", Precedence::kComparison},
    {BinaryOp::kNotEqual, "<>", Precedence::kComparison},
    {BinaryOp::kLess, "<", Precedence::kComparison},
    {BinaryOp::kLessEqual, "<=", Precedence::kComparison},
    {BinaryOp::kGreater, ">", Precedence::kComparison},
    {BinaryOp::kGreaterEqual, ">=", Precedence::kComparison},
    {BinaryOp::kIn, "IN", Precedence::kPredicate},
    {BinaryOp::kStartsWith, "STARTS WITH", Precedence::kPredicate},
    {BinaryOp::kEndsWith, "ENDS WITH", Precedence::kPredicate},
    {BinaryOp::kContains, "CONTAINS", Precedence::kPredicate},
    {BinaryOp::kRegexMatch, "=~", Precedence::kPredicate},
    {BinaryOp::kAdd, "+", Precedence::kSum},
    {BinaryOp::kSubtract, "-", Precedence::kSum},
    {BinaryOp::kConcatenate, "||", Precedence::kSum},
    {BinaryOp::kMultiply, "*", Precedence::kProduct},
    {BinaryOp::kDivide, "/", Precedence::kProduct},
    {BinaryOp::kModulo, "%", Precedence::kProduct},
    {BinaryOp::kPower, "^", Precedence::kPower},
};

constexpr const BinaryOperator& operator_of(BinaryOp op) {
  return kBinaryOperators[static_cast<int>(op)];
}

}  // namespace dinkel::cypher
