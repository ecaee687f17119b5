#include <cmath>
#include <numbers>

#include "model/functions/functions.h"
#include "model/operators.h"

namespace dinkel::model {
namespace {

using RealFunction = double (*)(double);

Builtin approximated(RealFunction function) {
  return {1, 1, [function](Execution& run, const Items& in) {
            const double result = function(exact_number(run, in[0]));
            if (run.has(Switch::kUndefinedResultsAreNull) && !std::isfinite(result)) {
              return Datum().doubted(std::isfinite(in[0].number()) && std::isnan(result)
                                         ? Doubts()
                                         : Doubt::kUnspecified);
            }
            return approximate(result);
          }};
}

Builtin to_whole(RealFunction function) {
  return {1, 1, [function](Execution& run, const Items& in) {
            return Datum::of_float(function(exact_number(run, in[0])));
          }};
}

Datum round_half_up(Execution& run, const Items& in) {
  const double number = exact_number(run, in[0]);
  const double below = std::floor(number);
  const double result = number - below >= 0.5 ? below + 1 : below;
  // Engines differ on negative halves, on the sign of zero, and on what no integer can hold.
  if ((std::signbit(number) && (number - below == 0.5 || result == 0)) ||
      !(std::abs(number) < 0x1p63)) {
    run.rely(Doubt::kUnspecified);
  }
  return Datum::of_float(result);
}

Datum absolute(Execution& run, const Items& in) {
  if (in[0].is(Kind::kFloat)) return Datum::of_float(std::abs(in[0].number()), in[0].slack());
  return in[0].integer() < 0 ? negate(run, in[0]) : in[0];
}

Datum haversine(Execution& run, const Items& in) {
  // The subtraction cancels, so the error of cos() stays as it is.
  const double angle = exact_number(run, in[0]);
  return Datum::of_float((1 - std::cos(angle)) / 2, angle == 0 ? 0 : 1e-15);
}

}  // namespace

void add_numeric_functions(Builtins& table) {
  using std::numbers::pi;
  table["sqrt"] = approximated([](double x) { return std::sqrt(x); });
  table["exp"] = approximated([](double x) { return std::exp(x); });
  table["log"] = approximated([](double x) { return std::log(x); });
  table["log10"] = approximated([](double x) { return std::log10(x); });
  table["sin"] = approximated([](double x) { return std::sin(x); });
  table["cos"] = approximated([](double x) { return std::cos(x); });
  table["tan"] = approximated([](double x) { return std::tan(x); });
  table["cot"] = approximated([](double x) { return 1 / std::tan(x); });
  table["asin"] = approximated([](double x) { return std::asin(x); });
  table["acos"] = approximated([](double x) { return std::acos(x); });
  table["atan"] = approximated([](double x) { return std::atan(x); });
  table["degrees"] = approximated([](double x) { return x * (180 / pi); });
  table["radians"] = approximated([](double x) { return x * (pi / 180); });
  table["ceil"] = to_whole([](double x) { return std::ceil(x); });
  table["floor"] = to_whole([](double x) { return std::floor(x); });
  table["round"] = {1, 1, round_half_up};
  table["abs"] = {1, 1, absolute};
  table["haversin"] = {1, 1, haversine};
  table["e"] = {0, 0, [](Execution&, const Items&) { return approximate(std::numbers::e); }};
  table["pi"] = {0, 0, [](Execution&, const Items&) { return approximate(pi); }};
  table["rand"] = {0, 0, [](Execution& run, const Items&) {
                     return Datum::of_float(run.random_fraction()).doubted(Doubt::kRandom);
                   }};
  table["sign"] = {1, 1, [](Execution& run, const Items& in) {
                     const double number = in[0].number();
                     if (std::isnan(number)) run.rely(Doubt::kUnspecified);
                     return Datum::of_integer(number < 0 ? -1 : static_cast<int>(number > 0));
                   }};
  table["isnan"] = {1, 1, [](Execution&, const Items& in) {
                      return Datum::of_truth(std::isnan(in[0].number()));
                    }};
  table["atan2"] = {2, 2, [](Execution& run, const Items& in) {
                      if (in[1].is_null()) return Datum();
                      const double y = exact_number(run, in[0]);
                      return approximate(std::atan2(y, exact_number(run, in[1])));
                    }};
  table["pow"] = {2, 2, [](Execution& run, const Items& in) {
                    return apply(run, cypher::BinaryOp::kPower, in[0], in[1]);
                  }};
}

}  // namespace dinkel::model
