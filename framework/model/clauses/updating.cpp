#include "model/clauses/clauses.h"
#include "model/expressions.h"
#include "model/labels.h"

namespace dinkel::model {
namespace {

using namespace cypher;

// None where there is nothing to change.
std::optional<Id> entity_to_update(Execution& run, const Expr& expr, const Row& row) {
  const Datum target = operand(run, expr, row);
  if (target.is_null()) return std::nullopt;
  if (!run.graph[target.id()].deleted) return target.id();
  run.isolate([&] { run.read(target.id()); });
  return std::nullopt;
}

void write_properties(Execution& run, Id id, const Entries& changes, bool replace) {
  Entries entries = replace ? Entries() : run.graph[id].properties.entries();
  for (const auto& [key, value] : changes) {
    check_storable(run, value);
    if (!replace) run.note_write(id, key, value);
    entries.emplace_back(key, value);
  }
  const Datum map = Datum::of_map(entries);
  if (replace) run.note_write(id, "", map);
  run.graph.set_properties(id, map);
}

void update_property(Execution& run, const Update& item, const Row& row) {
  const auto* property = item.target.as<Property>();
  const auto* dynamic = item.target.as<Subscript>();
  if (property == nullptr && dynamic == nullptr) fail(ErrorKind::kSyntax, "this is no property");
  const auto id =
      entity_to_update(run, property != nullptr ? property->subject : dynamic->subject, row);
  if (!id) return;
  const std::string key =
      property != nullptr ? property->key : operand(run, dynamic->index, row).text();
  write_properties(run, *id, {{key, item.value ? evaluate(run, *item.value, row) : Datum()}},
                   false);
}

void update(Execution& run, const Update& item, const Row& row, bool removes) {
  if (item.kind == Update::Kind::kProperty) return update_property(run, item, row);
  const std::optional<Id> id = entity_to_update(run, item.target, row);
  if (!id) return;
  if (item.kind != Update::Kind::kLabels) {
    const Datum map = run.properties(operand(run, *item.value, row));
    return write_properties(run, *id, map.entries(), item.kind == Update::Kind::kReplace);
  }
  if (!run.graph[*id].is_node) fail(ErrorKind::kType, "only a node has labels");
  for (const std::string& label : labels_to_write(run, *item.labels, row)) {
    run.note_write(*id, ":" + label, Datum::of_truth(!removes));
    run.graph.set_label(*id, label, !removes);
  }
}

// Engines differ on whether an item sees what the items before it wrote.
void update_all(Execution& run, const std::vector<Update>& items, const Row& row, bool removes) {
  Turns turns(run.footprint);
  for (const Update& item : items) {
    turns.next();
    update(run, item, row, removes);
  }
  if (turns.read_each_other()) run.graph.doubts |= Doubt::kWriteOrder;
}

// What a write relies on says nothing of the rows, which pass through unchanged.
Rows pass_through(Execution& run, const Rows& input, const std::function<void(const Row&)>& write) {
  const Doubts doubts = run.isolate([&] { write_each(run, input.rows, write); });
  run.graph.doubts |= doubts;
  Rows output = input;
  output.forget_order();
  return output;
}

void erase(Execution& run, const Datum& target, bool detach) {
  if (target.is_null()) return;
  if (target.is(Kind::kPath)) {
    for (const Datum& step : target.parts()) erase(run, step, detach);
    return;
  }
  const Id id = target.id();
  if (detach) {
    const std::vector<Id> incident = run.graph[id].incident;
    for (const Id relationship : incident) erase(run, Datum::of_relationship(relationship), false);
  }
  run.note_write(id, "", {});
  run.note_write(target.is(Kind::kNode) ? kAllNodes : kAllRelationships, "", {});
  run.graph.erase(id);
}

}  // namespace

void check_storable(Execution& run, const Datum& value) {
  const auto is_scalar = [](const Datum& part) {
    return part.is_number() || part.is(Kind::kString) || part.is(Kind::kBoolean) ||
           part.is_temporal();
  };
  if (value.is_null() || is_scalar(value)) return;
  if (!value.is(Kind::kList))
    fail(ErrorKind::kType, "a property cannot hold a " + name_of(value.kind()));
  for (const Datum& item : value.list()) {
    if (!is_scalar(item))
      fail(ErrorKind::kType, "a stored list cannot hold a " + name_of(item.kind()));
    // An engine may refuse a mixed list, or turn its integers into floats.
    if (item.kind() != value.list().front().kind()) run.graph.doubts |= Doubt::kUnspecified;
  }
}

void write_each(Execution& run, const std::vector<Row>& rows,
                const std::function<void(const Row&)>& write) {
  Turns turns(run.footprint);
  for (const Row& row : rows) {
    turns.next();
    write(row);
  }
  if (turns.interfere()) run.graph.doubts |= Doubt::kWriteOrder;
}

void apply_updates(Execution& run, const std::vector<Update>& items, const Row& row) {
  update_all(run, items, row, false);
}

Rows perform(Execution& run, const Set& set, const Rows& input) {
  return pass_through(run, input, [&](const Row& row) { update_all(run, set.items, row, false); });
}

Rows perform(Execution& run, const Remove& remove, const Rows& input) {
  return pass_through(run, input,
                      [&](const Row& row) { update_all(run, remove.items, row, true); });
}

Rows perform(Execution& run, const Delete& clause, const Rows& input) {
  const bool detach = clause.detach || run.dialect.has(Trait::kDeleteDetaches);
  return pass_through(run, input, [&](const Row& row) {
    Turns turns(run.footprint);
    for (const Expr& target : clause.targets) {
      turns.next();
      erase(run, operand(run, target, row), detach);
    }
    if (turns.read_each_other()) run.graph.doubts |= Doubt::kWriteOrder;
  });
}

}  // namespace dinkel::model
