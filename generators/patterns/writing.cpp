#include "generators/patterns/writing.h"

#include <algorithm>

#include "generators/expressions/expression.h"
#include "generators/patterns/labels.h"

namespace dinkel::generators {
namespace {

constexpr int kMostWrittenHops = 3;

}  // namespace

std::string PatternWriter::maybe_declare(Type type, const std::string& table, Weight share) {
  if (!draft_.chance(share)) return "";
  const int creation = use_ == WriteUse::kMerge ? 0 : draft_.context.fresh_creation();
  declared_.push_back({draft_.context.fresh_name(), type, kAllFacts, true, creation, table});
  return declared_.back().name;
}

std::optional<Expr> PatternWriter::maybe_properties(const std::string& table) {
  if (!draft_.chance(&Weights::created_property)) return std::nullopt;
  // MERGE refuses null and NaN, since neither could ever match.
  const Facts facts = use_ == WriteUse::kMerge ? draft_.guard(kNotNull | kModest) : kNoFacts;
  return property_map(draft_, table, facts, draft_.want(kMap).depth);
}

PatternWriter::End PatternWriter::new_node() {
  End end;
  if (draft_.has(Trait::kTypedTables) || draft_.chance(&Weights::created_label)) {
    end.pattern.labels = labels_to_write(
        draft_, use_ == WriteUse::kInsert ? LabelExpr::Kind::kAnd : LabelExpr::Kind::kColons);
  }
  end.table = table_of(end.pattern.labels);
  end.pattern.properties = maybe_properties(end.table);
  end.pattern.variable = maybe_declare(kNode, end.table, &Weights::named_element);
  draft_.schema.nodes += draft_.rows;
  return end;
}

PatternWriter::End PatternWriter::node(const PathPattern& so_far) {
  if (!draft_.chance(&Weights::bound_node)) return new_node();
  const auto fits = [&](const Binding& binding) {
    const bool repeats = std::ranges::any_of(so_far.elements, [&](const PatternElement& element) {
      return element.is<NodePattern>() && element.as<NodePattern>()->variable == binding.name;
    });
    return !repeats || use_ != WriteUse::kMerge || draft_.chance(&Weights::repeated_node);
  };
  if (!declared_.empty() && draft_.profile.uses_context && draft_.chance(&Weights::another_item)) {
    const Binding& earlier = declared_[draft_.choose.below(declared_.size())];
    if (earlier.type == kNode && fits(earlier)) return {{earlier.name}, earlier.table};
  }
  const Binding* bound = draft_.entity(kNode, draft_.guard(kNotNull | kAlive));
  if (bound == nullptr || !fits(*bound) ||
      (draft_.has(Trait::kTypedTables) && bound->table.empty()))
    return new_node();
  return {{bound->name}, bound->table, true};
}

RelationshipPattern PatternWriter::relationship(const End& left, const End& right) {
  RelationshipPattern hop;
  hop.direction = draft_.choose.one_of({Direction::kRight, Direction::kLeft});
  const bool leftwards = hop.direction == Direction::kLeft;
  const Endpoints between{(leftwards ? right : left).table, (leftwards ? left : right).table};
  hop.types = type_to_write(draft_, between, use_ != WriteUse::kInsert);
  if (use_ == WriteUse::kMerge && !draft_.has(Trait::kTypedTables) &&
      draft_.chance(&Weights::undirected)) {
    hop.direction = Direction::kEither;
  }
  hop.properties = maybe_properties(table_of(hop.types));
  hop.variable = maybe_declare(kRelationship, table_of(hop.types), &Weights::named_element);

  GraphSchema& schema = draft_.schema;
  schema.relationships += draft_.rows;
  // At worst every row holds the same bound node.
  const bool shared = left.from_earlier_clause || right.from_earlier_clause;
  schema.degree = shared ? schema.degree + draft_.rows : std::max(schema.degree, 2.0);
  return hop;
}

PathPattern PatternWriter::path() {
  int hops = 0;
  while (hops < kMostWrittenHops && draft_.chance(&Weights::another_hop)) ++hops;
  PathPattern result;
  End left = hops == 0 ? new_node() : node(result);
  result.elements.emplace_back(left.pattern);
  for (; hops > 0; --hops) {
    End right = node(result);
    result.elements.emplace_back(relationship(left, right));
    result.elements.emplace_back(right.pattern);
    left = std::move(right);
  }
  if (use_ != WriteUse::kInsert && draft_.has(Feature::kNamedPath) &&
      !draft_.has(Trait::kTypedTables)) {
    result.variable = maybe_declare(kPath, "", &Weights::named_written_path);
  }
  return result;
}

void PatternWriter::declare_variables() {
  for (const Binding& variable : declared_) draft_.context.declare(variable);
}

}  // namespace dinkel::generators
