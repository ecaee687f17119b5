#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "model/functions/functions.h"
#include "model/operators.h"
#include "model/temporal/temporal.h"
#include "support/text.h"

namespace dinkel::model {
namespace {

// None: the value has a type that this conversion refuses.
using Converted = std::optional<Datum>;
using Conversion = Converted (*)(Execution&, const Datum&);

template <class Number>
std::optional<Number> parse_whole(std::string_view text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

// Only plain decimals and what is plainly no number mean the same to every engine.
Datum parse_float(Execution& run, const std::string& text) {
  const bool decimal = text.find_first_not_of("-.0123456789") == std::string::npos &&
                       !text.ends_with('.') && !text.starts_with('.');
  const std::optional<double> number = parse_whole<double>(text);
  const std::string lower = lower_case(text);
  const bool numeric = text.find_first_of("0123456789") != std::string::npos || !is_ascii(text) ||
                       contains(lower, "nan") || contains(lower, "inf");
  if (numeric && !(decimal && number)) run.rely(Doubt::kUnspecified);
  return number ? Datum::of_float(*number) : Datum();
}

Converted to_float(Execution& run, const Datum& value) {
  if (value.is(Kind::kString)) return parse_float(run, value.text());
  if (value.is_number()) return Datum::of_float(value.number(), value.slack());
  return std::nullopt;
}

Converted to_integer(Execution& run, const Datum& value) {
  if (value.is(Kind::kInteger)) return value;
  if (value.is(Kind::kBoolean)) return Datum::of_integer(*value.truth() ? 1 : 0);
  if (value.is(Kind::kString)) {
    if (const auto integer = parse_whole<std::int64_t>(value.text())) {
      return Datum::of_integer(*integer);
    }
  }
  Converted real = to_float(run, value);
  if (!real || real->is_null()) return real;
  const double number = exact_number(run, *real);
  if (!(std::abs(number) < 0x1p63)) return Datum().doubted(Doubt::kUnspecified);
  if (value.is(Kind::kString) && std::abs(number) >= 0x1p53) run.rely(Doubt::kRounding);
  return Datum::of_integer(static_cast<std::int64_t>(number));
}

Converted to_boolean(Execution& run, const Datum& value) {
  if (value.is(Kind::kBoolean)) return value;
  if (value.is(Kind::kInteger)) return Datum::of_truth(value.integer() != 0);
  if (!value.is(Kind::kString)) return std::nullopt;
  const std::string word = lower_case(trim(value.text()));
  if (word != "true" && word != "false") return Datum();
  if (word.size() != value.text().size()) run.rely(Doubt::kUnspecified);
  return Datum::of_truth(word == "true");
}

std::string float_text(Execution& run, double number) {
  // Where an exponent starts, and how it and the special values are spelled, is up to the engine.
  const double size = std::abs(number);
  if (run.has(Switch::kOwnFloatText) || (number != 0 && !(size >= 1e-3 && size < 1e7))) {
    run.rely(Doubt::kUnspecified);
  }
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number > 0 ? "Infinity" : "-Infinity";
  const std::string text = fmt::format("{}", number);
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

Converted to_text(Execution& run, const Datum& value) {
  if (value.is_temporal()) return Datum::of_string(temporal_text(run, value));
  switch (value.kind()) {
    case Kind::kString: return value;
    case Kind::kBoolean: return Datum::of_string(*value.truth() ? "true" : "false");
    case Kind::kInteger: return Datum::of_string(std::to_string(value.integer()));
    case Kind::kFloat: return Datum::of_string(float_text(run, exact_number(run, value)));
    default: return std::nullopt;
  }
}

Converted to_string(Execution& run, const Datum& value) {
  Converted text = to_text(run, value);
  if (!text && !value.is_null() && run.has(Switch::kAnyValueMayHaveText))
    run.rely(Doubt::kUnspecified);
  return text;
}

Datum or_error(const Converted& converted, const Datum& value) {
  if (!converted) fail(ErrorKind::kType, "cannot convert a " + name_of(value.kind()));
  return *converted;
}

void add_family(Builtins& table, const std::string& name, Conversion convert) {
  table[name] = {1, 1, [convert](Execution& run, const Items& in) {
                   return or_error(convert(run, in[0]), in[0]);
                 }};
  table[name + "ornull"] = {1, 1, [convert](Execution& run, const Items& in) {
                              return convert(run, in[0]).value_or(Datum());
                            }};
  table[name + "list"] = {
      1, 1, [convert](Execution& run, const Items& in) {
        Items items;
        for (const Datum& item : in[0].list()) {
          run.spend();
          items.push_back(convert(run, item).value_or(Datum()).doubted(item.doubts()));
        }
        return Datum::of_list(std::move(items), in[0].unordered());
      }};
}

}  // namespace

std::string text_of(Execution& run, const Datum& scalar) {
  return or_error(to_text(run, scalar), scalar).text();
}

void add_conversions(Builtins& table) {
  add_family(table, "tointeger", to_integer);
  add_family(table, "tofloat", to_float);
  add_family(table, "toboolean", to_boolean);
  add_family(table, "tostring", to_string);
  // Engines that spell it so write other types than integers in their own way.
  table["to_string"] = {1, 1, [](Execution&, const Items& in) {
                          if (!in[0].is(Kind::kInteger)) unsupported("to_string() of this type");
                          return Datum::of_string(std::to_string(in[0].integer()));
                        }};
}

}  // namespace dinkel::model
