#include "generators/chooser.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace dinkel::generators {
namespace {

// Few names, so that patterns meet the data that earlier clauses wrote.
constexpr std::size_t kUsualNames = 2;

bool in_table(const Key& key, const std::string& table) {
  return key.table.empty() || key.table == table;
}

}  // namespace

std::optional<std::size_t> Chooser::weighted(const std::vector<int>& shares) {
  const int total = std::accumulate(shares.begin(), shares.end(), 0);
  if (total == 0) return std::nullopt;
  int ticket = below(total);
  std::size_t index = 0;
  while (ticket >= shares[index]) ticket -= shares[index++];
  return index;
}

const Binding* Chooser::variable(const QueryContext& context, const Want& want) {
  return variable_where(context, [&](const Binding& binding) {
    return (want.type == kAny || binding.type == want.type) &&
           Want{binding.type, want.facts}.met_by(binding.facts);
  });
}

const Binding* Chooser::variable_where(const QueryContext& context,
                                       const std::function<bool(const Binding&)>& fits) {
  if (!profile_.uses_context) return nullptr;
  std::vector<const Binding*> fitting;
  for (const Binding& binding : context.variables()) {
    if (fits(binding)) fitting.push_back(&binding);
  }
  return fitting.empty() ? nullptr : one_of(fitting);
}

std::vector<Binding> Chooser::some_variables(const QueryContext& context, Weight share) {
  std::vector<Binding> chosen;
  for (const Binding& binding : context.variables()) {
    if (profile_.uses_context && chance(share)) chosen.push_back(binding);
  }
  return chosen;
}

bool Chooser::invents_name(std::size_t known) {
  if (dialect_.has(Trait::kTypedTables)) return false;
  if (!profile_.uses_schema || known == 0) return true;
  return chance(&Weights::new_name) && (known <= kUsualNames || below(known) == 0);
}

std::string Chooser::label(GraphSchema& schema) {
  if (invents_name(schema.labels.size())) return "L" + std::to_string(schema.names++);
  return one_of(schema.labels);
}

std::string Chooser::relationship_type(GraphSchema& schema, const Endpoints& between) {
  std::vector<std::string> fitting;
  for (const RelationshipType& type : schema.types) {
    if (type.connects(between.from, between.to)) fitting.push_back(type.name);
  }
  if (invents_name(fitting.size())) return "T" + std::to_string(schema.names++);
  return one_of(fitting);
}

Key Chooser::new_key(GraphSchema& schema) {
  Key key{"k" + std::to_string(schema.names++), property_type()};
  if (chance(&Weights::modest_item)) key.facts |= kModest;
  return key;
}

Key Chooser::key_to_write(GraphSchema& schema, const std::string& table) {
  std::vector<Key> fitting;
  std::ranges::copy_if(schema.keys, std::back_inserter(fitting),
                       [&](const Key& key) { return !key.unique && in_table(key, table); });
  // Halved, since each type needs a key of its own.
  return invents_name(fitting.size() / 2) ? new_key(schema) : one_of(fitting);
}

std::optional<Key> Chooser::key_to_read(const GraphSchema& schema, const std::string& table,
                                        const Want& want) {
  if (!profile_.uses_schema && !dialect_.has(Trait::kTypedTables)) return std::nullopt;
  std::vector<const Key*> fitting;
  for (const Key& key : schema.keys) {
    const bool type_fits = want.type == kAny || key.type == want.type;
    if (type_fits && want.met_by(key.facts) && in_table(key, table)) fitting.push_back(&key);
  }
  if (fitting.empty()) return std::nullopt;
  return *one_of(fitting);
}

Type Chooser::scalar_type() {
  static constexpr std::array kTypes = {kInteger, kFloat, kString, kBoolean};
  return kTypes.at(*weighted(
      {weights.integer_type, weights.float_type, weights.string_type, weights.boolean_type}));
}

std::optional<Type> Chooser::temporal_or_spatial_type() {
  std::vector<Type> types;
  for (const Function& function : dialect_.functions) {
    const Base base = function.result.base;
    const bool temporal = base >= Base::kDate && base <= Base::kDuration;
    if ((temporal && dialect_.has(Feature::kTemporal)) ||
        (base == Base::kPoint && dialect_.has(Feature::kSpatial))) {
      types.push_back({base});
    }
  }
  if (types.empty()) return std::nullopt;
  return one_of(types);
}

Type Chooser::property_type() {
  const Type scalar = scalar_type();
  if (chance(&Weights::list_type)) return scalar.list();
  if (!chance(&Weights::temporal_or_spatial_type)) return scalar;
  return temporal_or_spatial_type().value_or(scalar);
}

Type Chooser::any_type(const QueryContext& context) {
  enum Kind { kScalar, kList, kMapKind, kMixed, kExotic, kInScope };
  const int scalars =
      weights.integer_type + weights.float_type + weights.string_type + weights.boolean_type;
  const int mixed = dialect_.has(Trait::kStrictTypes) ? 0 : weights.mixed_type;
  const int maps = dialect_.has(Feature::kMapLiteral) ? weights.map_type : 0;
  switch (*weighted({scalars, weights.list_type, maps, mixed, weights.temporal_or_spatial_type,
                     weights.type_in_scope})) {
    case kList: {
      const Type item = any_type(context);
      return item.depth < 2 ? item.list() : item;
    }
    case kMapKind: return kMap;
    case kMixed: return kAny.list();
    case kExotic: return temporal_or_spatial_type().value_or(kInteger);
    case kInScope: {
      const Binding* example =
          variable_where(context, [](const Binding& binding) { return binding.type != kAny; });
      return example != nullptr ? example->type : scalar_type();
    }
    default: return scalar_type();
  }
}

Facts Chooser::some_facts() {
  const Facts present = chance(&Weights::not_null_item) ? kNotNull | kStorable : kNoFacts;
  return present | (chance(&Weights::modest_item) ? kModest : kNoFacts);
}

Value Chooser::value(Type type, Facts facts) {
  if (type.is_list()) {
    List items;
    const bool strict = dialect_.has(Trait::kStrictTypes);
    const int length = between(strict || !chance(&Weights::edge_value) ? 1 : 0, 3);
    for (int i = 0; i < length; ++i) {
      const bool is_null = !strict && (facts & kStorable) == 0 && chance(&Weights::null_value);
      items.push_back(is_null ? Value() : value(type.item(), facts));
    }
    return items;
  }
  const bool modest = (facts & kModest) != 0;
  if (type == kBoolean) return percent(50);
  if (type == kInteger) return integer(modest);
  if (type == kFloat) return real(modest);
  return text();
}

std::int64_t Chooser::integer(bool modest) {
  using Limits = std::numeric_limits<std::int64_t>;
  if (!chance(&Weights::edge_value)) return between(0, 3);
  if (modest || percent(40)) return one_of({-1, 0, -2, 7, 64, 255});
  return one_of<std::int64_t>({Limits::max(), Limits::min(), Limits::max() - 1, Limits::min() + 1,
                               2147483647, 2147483648, -2147483649, 4294967296, 9007199254740993});
}

double Chooser::real(bool modest) {
  if (!chance(&Weights::edge_value)) return one_of({0.5, 1.0, 1.5, 2.0, -2.5});
  if (modest || percent(40)) return one_of({0.0, -0.0, 0.1, -1.0, 1e-7});
  return one_of({1.7976931348623157e308, -1e308, 2.2250738585072014e-308, 9.223372036854776e18,
                 9007199254740992.0});
}

std::string Chooser::text() {
  if (!chance(&Weights::edge_value)) return one_of({"a", "b", "ab", "A", "1"});
  return one_of({"", "", " ", "é", "日本", "😀", "ß", "İ", "a'b", "a\\b", "\"", "\n", "%", "$$",
                 "true", "-0", "1.5", "a,b,,c", "a string that is too long to be stored inline"});
}

}  // namespace dinkel::generators
