#include "generators/sweeps/samples.h"

#include <algorithm>

#include "cypher/parser.h"

namespace dinkel::generators {
namespace {

using Texts = std::initializer_list<const char*>;

std::vector<Expr> parsed(Texts texts) {
  std::vector<Expr> values;
  for (const char* text : texts) values.push_back(parse_expression(text));
  return values;
}

void append(std::vector<Expr>& values, const std::vector<Expr>& more) {
  values.insert(values.end(), more.begin(), more.end());
}

Pool integer_pool(Domain domain) {
  switch (domain) {
    case Domain::kSmall:
      return {parsed({"1", "2", "3"}), parsed({"0", "-1", "-2", "4", "-5", "7"})};
    case Domain::kNatural: return {parsed({"1", "2", "3"}), parsed({"0", "4", "5", "20"})};
    case Domain::kPositive: return {parsed({"1", "2", "3"}), parsed({"4", "20"})};
    case Domain::kModest: return {parsed({"2", "3", "1", "7", "-4"}), parsed({"0", "-1", "100"})};
    default:
      return {parsed({"2", "3", "1", "7", "-4"}),
              parsed({"0", "-1", "256", "2147483648", "-2147483649", "9007199254740993",
                      "9223372036854775807", "-9223372036854775807"})};
  }
}

Pool float_pool(Domain domain, const Dialect& dialect) {
  if (domain == Domain::kFraction)
    return {parsed({"0.25", "0.5", "0.7"}), parsed({"0.0", "1.0", "0.99"})};
  if (domain == Domain::kPositive) return {parsed({"0.25", "2.5", "7.0"}), parsed({"1.0", "1e-7"})};
  Pool pool{parsed({"0.25", "1.75", "-2.25", "-0.75", "12.5"}),
            parsed({"0.0", "1.0", "-1.0", "2.0", "-1.5"})};
  if (domain == Domain::kModest) return pool;
  append(pool.edges, parsed({"-0.0", "1e-7", "9007199254740992.0", "-1e308"}));
  if (!dialect.has(Trait::kFloatDivisionByZeroFails))
    append(pool.edges, parsed({"0.0 / 0.0", "1.0 / 0.0"}));
  return pool;
}

Pool string_pool() {
  return {parsed({"'ab'", "'b'", "'abAB ab'", "' a b '", "'a'"}),
          parsed({"''", "'Éß日😀é'", "'12'", "'-1.5'", "'true'", "'FALSE'", "'1e3'", "' '",
                  R"('a\'b\\"\n')", "'a string that is too long, to be stored inline'"})};
}

// Temporal and spatial values come from the samples of their constructors.
Pool constructed_pool(Type type, const Dialect& dialect) {
  Pool pool;
  for (const Function& function : dialect.functions) {
    if (function.result != type || function.arguments.size() != 1) continue;
    for (const std::string& sample : function.arguments.front().samples) {
      (function.swept_only ? pool.edges : pool.ordinary)
          .emplace_back(FunctionCall{function.name, {parse_expression(sample)}});
    }
  }
  return pool;
}

class Pools {
 public:
  Pools(const Dialect& dialect, Random& random)
      : dialect_(dialect), random_(random), strict_(dialect.has(Trait::kStrictTypes)) {}

  Pool of(Type type, Domain domain) {
    Pool pool = type.is_list() ? lists(type, domain) : without_null(type, domain);
    if ((domain != Domain::kAll && domain != Domain::kModest) || pool.ordinary.empty()) return pool;
    // Where types are strict, a bare null has none, so it gets one from a value that is not chosen.
    if (!strict_) {
      pool.edges.emplace_back(Literal{});
    } else if (!holds_entities(type)) {
      pool.edges.emplace_back(CaseExpr{{}, {{Literal{false}, pool.ordinary.front()}}, {}});
    }
    return pool;
  }

 private:
  Pool without_null(Type type, Domain domain) {
    switch (type.base) {
      case Base::kInteger: return integer_pool(domain);
      case Base::kFloat: return float_pool(domain, dialect_);
      case Base::kString: return string_pool();
      case Base::kBoolean: return {parsed({"true", "false"})};
      case Base::kNode: return {parsed({"n"})};
      case Base::kRelationship: return {parsed({"r"})};
      case Base::kPath: return {parsed({"p"})};
      case Base::kMap:
        return {parsed({"{a: 1, b: 'x'}", "{a: 2, b: 'x'}"}),
                strict_ ? parsed({})
                        : parsed({"{}", "{a: null}", "{b: [1, 2], a: {c: 1.5}}", "{b: 'x', a: 1.0}",
                                  "{`a b`: true, z: -1}"})};
      case Base::kAny: return mixed();
      default: return constructed_pool(type, dialect_);
    }
  }

  Pool mixed() {
    if (strict_) return without_null(random_.one_of({kInteger, kFloat, kString}), Domain::kAll);
    return {parsed({"1", "'12'", "2.5", "true"}),
            parsed({"0", "1.0", "-3", "false", "'true'", "'x'", "'2.5'", "''", "[1, 'a']", "[]",
                    "{a: [1]}", "-1e308", "9223372036854775807"})};
  }

  Pool lists(Type type, Domain domain) {
    const Pool items = of(type.item(), domain);
    if (items.ordinary.empty()) return {};
    const auto list_of = [&](int ordinary, int edges) {
      ListLiteral list;
      while (ordinary-- > 0) list.items.push_back(random_.one_of(items.ordinary));
      while (edges-- > 0 && !items.edges.empty()) {
        const int place = random_.between(strict_ ? 1 : 0, static_cast<int>(list.items.size()));
        list.items.insert(list.items.begin() + place, random_.one_of(items.edges));
      }
      return Expr(std::move(list));
    };
    Pool pool{{list_of(3, 0), list_of(5, 0), list_of(2, 0), ListLiteral{items.ordinary}},
              {list_of(1, 0), list_of(2, 1), list_of(1, 3)}};
    if (strict_) return pool;
    pool.edges.emplace_back(ListLiteral{});
    if (type.item() == kAny) {
      for (const Expr& edge : items.edges) pool.edges.emplace_back(ListLiteral{{edge}});
    }
    if (domain != Domain::kNotNull) {
      pool.edges.emplace_back(ListLiteral{{items.ordinary.back(), Literal{}, items.ordinary[0]}});
    }
    return pool;
  }

  const Dialect& dialect_;
  Random& random_;
  bool strict_;
};

Type instance_of(Type type, Type generic) {
  if (type.base != Base::kGeneric) return type;
  return {generic.base, static_cast<std::uint8_t>(generic.depth + type.depth)};
}

}  // namespace

Pool pool_for(const Argument& argument, Type generic, const Dialect& dialect, Random& random) {
  if (argument.domain != Domain::kSample) {
    return Pools(dialect, random).of(instance_of(argument.type, generic), argument.domain);
  }
  Pool pool;
  for (const std::string& sample : argument.samples) {
    pool.ordinary.push_back(parse_expression(sample));
  }
  return pool;
}

std::vector<Expr> beyond_domain(const Argument& argument, Type generic, const Dialect& dialect,
                                Random& random) {
  if (argument.domain == Domain::kSmall) return parsed({"100", "-100"});
  // A huge count is a long wait in some functions, and no bug.
  if (argument.domain == Domain::kNatural) return parsed({"-1", "100", "-2147483649"});
  Pool pool = Pools(dialect, random).of(instance_of(argument.type, generic), Domain::kAll);
  append(pool.edges, pool.ordinary);
  return pool.edges;
}

}  // namespace dinkel::generators
