// Functions and aggregates.

#include <algorithm>

#include "cypher/analysis/checker.h"
#include "cypher/printer.h"
#include "support/text.h"

namespace dinkel::cypher::analysis {
namespace {

// Whether the argument has the wanted type. `generic` gathers what kGeneric stands for.
bool fits(Type actual, Type wanted, std::optional<Type>& generic) {
  if (wanted.base != Base::kGeneric && wanted.base != Base::kAny) {
    return actual == wanted || (actual.base == Base::kNull && join_types(actual, wanted) == wanted);
  }
  if (actual.depth < wanted.depth && actual != kNull) return false;
  if (wanted.base == Base::kAny) return true;
  for (int i = 0; i < wanted.depth; ++i) actual = actual.item();
  const bool first = !generic;
  generic = first ? actual : join_types(*generic, actual);
  return first || generic->base != Base::kAny;
}

bool is_never_null(const Expr& value) {
  return value.is<ListLiteral>() || value.is<MapLiteral>() ||
         (value.is<Literal>() && !value.as<Literal>()->value.is_null());
}

// A value outside the domain brings an error that some engines file under types or syntax.
bool is_in_domain(const Expr& value, const Argument& argument) {
  constexpr std::int64_t kSmallLimit = 1000;
  const auto* integer = literal_of<std::int64_t>(value);
  const auto* real = literal_of<double>(value);
  const auto between = [&](double low, double high) {
    if (integer == nullptr && real == nullptr) return false;
    const double number = integer != nullptr ? static_cast<double>(*integer) : *real;
    return number >= low && number <= high;
  };
  switch (argument.domain) {
    case Domain::kAll: return true;
    case Domain::kNotNull: {
      const auto* list = value.as<ListLiteral>();
      // A function that wants a list of strings may refuse a null among them too.
      if (list != nullptr && argument.type.base == Base::kString)
        return std::ranges::all_of(list->items, is_never_null);
      return is_never_null(value);
    }
    case Domain::kModest:
    case Domain::kSmall: return between(-kSmallLimit, kSmallLimit);
    case Domain::kNatural: return between(0, kSmallLimit);
    case Domain::kPositive: return between(0, kSmallLimit) && !between(0, 0);
    case Domain::kFraction: return between(0, 1);
    case Domain::kSample: return std::ranges::count(argument.samples, print(value)) > 0;
  }
  return false;
}

std::optional<Type> result_of(const Function& function, const std::vector<Type>& arguments) {
  std::optional<Type> generic;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!fits(arguments[i], function.arguments[i].type, generic)) return std::nullopt;
  }
  if (function.result.base != Base::kGeneric) return function.result;
  Type result = generic.value_or(kAny);
  for (int i = 0; i < function.result.depth; ++i) result = result.list();
  return result;
}

}  // namespace

void Checker::aggregate(Place place) {
  if (place.aggregates == Place::Aggregates::kForbidden) {
    ill(Aspect::kScope, "an aggregate is misplaced");
  } else if (place.aggregates == Place::Aggregates::kDisputed) {
    doubt(Aspect::kSyntax, "an aggregate after the projection");
  } else if (place.grouping != nullptr) {
    place.grouping->aggregates = true;
  }
}

Type Checker::type(const CountStar& /*count*/, Place place) {
  aggregate(place);
  return kInteger;
}

Type Checker::type(const FunctionCall& call, Place place) {
  const auto* pattern = call.arguments.size() == 1 ? call.arguments[0].as<PatternExpr>() : nullptr;
  if (pattern != nullptr && equal_ignoring_case(call.name, "exists") && !call.distinct) {
    condition(call.arguments[0], place);
    return kBoolean;
  }
  const bool aggregates =
      is_aggregate_name(call.name) ||
      std::ranges::any_of(dialect_.functions, [&](const Function& function) {
        return function.aggregate && equal_ignoring_case(function.name, call.name);
      });
  if (aggregates) {
    aggregate(place);
    place = {place.scope};
  } else if (call.distinct) {
    doubt(Aspect::kSyntax, "DISTINCT in what may not be an aggregate", call.name);
  }
  std::vector<Type> arguments;
  arguments.reserve(call.arguments.size());
  for (const Expr& argument : call.arguments) {
    lambda_argument_ = argument.as<Lambda>();
    arguments.push_back(expr(argument, place));
  }
  if (equal_ignoring_case(call.name, "toInteger") && arguments == std::vector{kString}) {
    doubt(Aspect::kTypes, "a string may hold too large an integer");
  }
  return overload(call, arguments);
}

Type Checker::overload(const FunctionCall& call, const std::vector<Type>& arguments) {
  bool named = false;
  bool in_domain = false;
  std::optional<Type> result;
  for (const Function& function : dialect_.functions) {
    if (function.arguments.size() != arguments.size()) continue;
    if (!equal_ignoring_case(function.name, call.name)) continue;
    named = true;
    const std::optional<Type> candidate = result_of(function, arguments);
    if (!candidate) continue;
    result = !result || result == candidate ? *candidate : kAny;
    in_domain = in_domain || std::ranges::equal(call.arguments, function.arguments, is_in_domain);
    const auto generic = [](const Argument& argument) {
      return argument.type.is(Base::kGeneric) || argument.type == kAny;
    };
    if (has(Trait::kStrictTypes) && std::ranges::any_of(function.arguments, generic) &&
        !std::ranges::all_of(arguments, is_plain)) {
      doubt(Aspect::kTypes, "strict typing may refuse the arguments of", call.name);
    }
  }
  if (!named) {
    // No signature can describe a function that takes a lambda, though the dialect has some.
    const bool takes_lambda = std::ranges::any_of(call.arguments, &Expr::is<Lambda>);
    doubt(takes_lambda ? Aspect::kTypes : Aspect::kSyntax, "unknown function", call.name);
  } else if (!result) {
    doubt(Aspect::kTypes, "no known overload takes the arguments of", call.name);
  } else if (!in_domain) {
    doubt(Aspect::kTypes, "an argument may be out of range in", call.name);
  }
  return result.value_or(kAny);
}

}  // namespace dinkel::cypher::analysis
