#include <algorithm>
#include <cmath>
#include <set>

#include "cypher/walk.h"
#include "model/clauses/clauses.h"
#include "model/expressions.h"
#include "model/labels.h"
#include "model/matcher.h"

namespace dinkel::model {
namespace {

using namespace cypher;

Datum given_properties(Execution& run, const std::optional<Expr>& properties, const Row& row) {
  return properties ? operand(run, *properties, row).expect(Kind::kMap) : Datum::of_map({});
}

// Creates the patterns of one row.
class Creator {
 public:
  Creator(Execution& run, Row row, bool merging)
      : run_(run), row_(std::move(row)), merging_(merging), turns_(run.footprint) {}

  Row create(std::span<const PathPattern> patterns) {
    for (const PathPattern& pattern : patterns) create_path(pattern);
    // Engines differ on whether a subquery in one element sees the other elements.
    if (turns_.read_each_other()) run_.graph.doubts |= Doubt::kWriteOrder;
    return row_;
  }

 private:
  void create_path(const PathPattern& pattern) {
    Items steps{node(pattern.elements.front())};
    for (std::size_t i = 1; i < pattern.elements.size(); i += 2) {
      const auto* hop = pattern.elements[i].as<RelationshipPattern>();
      if (hop == nullptr) fail(ErrorKind::kSyntax, "a group cannot be created");
      const Datum next = node(pattern.elements[i + 1]);
      steps.push_back(relationship(*hop, steps.back().id(), next.id()));
      steps.push_back(next);
    }
    row_ = row_.with(pattern.variable, Datum::of_path(std::move(steps)));
  }

  Datum node(const PatternElement& element) {
    const auto* pattern = element.as<NodePattern>();
    if (pattern == nullptr) fail(ErrorKind::kSyntax, "a group cannot be created");
    if (const Datum* bound = row_.find(pattern->variable)) {
      run_.rely(bound->doubts());
      run_.note_scan(bound->expect(Kind::kNode).id(), kExistence);
      if (run_.graph[bound->id()].deleted) fail(ErrorKind::kDeleted, "the node has been deleted");
      return *bound;
    }
    turns_.next();
    const Names labels = pattern->labels ? labels_to_write(run_, *pattern->labels, row_) : Names();
    if (labels.size() != 1 && run_.dialect.has(Trait::kTypedTables))
      unsupported("a new node whose table is not named");
    const Id id = add({}, pattern->properties);
    for (const std::string& label : labels) run_.graph.set_label(id, label, true);
    row_ = row_.with(pattern->variable, Datum::of_node(id));
    return Datum::of_node(id);
  }

  Datum relationship(const RelationshipPattern& hop, Id left, Id right) {
    turns_.next();
    Names types = hop.types ? labels_to_write(run_, *hop.types, row_) : Names();
    const bool directed = hop.direction == Direction::kRight || hop.direction == Direction::kLeft;
    if (types.size() != 1 || hop.length || hop.repetition || (!directed && !merging_)) {
      fail(ErrorKind::kSyntax, "a new relationship needs one type, one direction and no length");
    }
    if (hop.direction == Direction::kLeft) std::swap(left, right);
    const Id id =
        add({.is_node = false, .labels = std::move(types), .source = left, .target = right},
            hop.properties);
    row_ = row_.with(hop.variable, Datum::of_relationship(id));
    return Datum::of_relationship(id);
  }

  Id add(Entity entity, const std::optional<Expr>& properties) {
    entity.properties = given_properties(run_, properties, row_);
    for (const Datum& value : entity.properties.parts()) {
      check_storable(run_, value);
      if (merging_ && (value.is_null() || (value.is_number() && std::isnan(value.number())))) {
        fail(ErrorKind::kArgument, "MERGE with a property that is null or NaN");
      }
    }
    run_.note_write(entity.is_node ? kAllNodes : kAllRelationships, "", {});
    return run_.graph.add(std::move(entity));
  }

  Execution& run_;
  Row row_;
  bool merging_;
  Turns turns_;
};

Rows with_pattern_columns(const Rows& input, std::span<const PathPattern> patterns) {
  Rows output = input.without_rows();
  for (const std::string& name : variables_of(patterns)) {
    if (input.outer.find(name) == nullptr) output.declare(name);
  }
  return output;
}

bool searches_in_properties(const PathPattern& pattern) {
  int patterns = 0;
  walk(pattern, ConstVisitor{.path = [&](const PathPattern&) { return ++patterns == 1; }});
  return patterns > 1;
}

// MERGE is meant to see what it created for earlier rows, so it has its own test of whether their
// order matters. It does not if every row finds afterwards just what it found or made, and shares
// new entities only with rows that ask for the very same.
class Merger {
 public:
  Merger(Execution& run, const Merge& merge)
      : run_(run), merge_(merge), named_(merge.pattern), first_new_(run.graph.next_id()) {
    if (named_.variable.empty()) named_.variable = " merged";
  }

  void merge(const Row& row, std::vector<Row>& output) {
    std::vector<Row> found = find(row);
    const bool creates = found.empty();
    if (creates) found.push_back(Creator(run_, row, true).create({&named_, 1}));
    for (const Row& match : found) {
      requests_.push_back({row, match, found.size(), creates});
      output.push_back(match);
    }
    write_each(run_, found, [&](const Row& match) {
      for (const MergeAction& action : merge_.actions) {
        if (action.on_create == creates) apply_updates(run_, action.items, match);
      }
    });
  }

  bool order_matters() {
    if (run_.graph.next_id() == first_new_) return false;
    return std::ranges::any_of(requests_, [&](const Request& request) {
      if (find(request.row).size() != request.matches) return true;
      if (request.created || !uses_new_entity(request)) return false;
      return !merge_.actions.empty() || !repeats_a_creation(request);
    });
  }

  // The scans of the search were kept from this clause's own test, but enclosing clauses need them.
  void note_scans() {
    for (const Id set : scanned_) run_.note_scan(set);
  }

 private:
  struct Request {
    Row row;
    Row match;
    std::size_t matches;
    bool created;
  };

  std::vector<Row> find(const Row& row) {
    std::vector<Access>& accesses = run_.footprint.accesses;
    const auto before = std::ssize(accesses);
    std::vector<Row> found = Matcher(run_, {&named_, 1}, std::nullopt).matches(row);
    const auto is_scan = [&](const Access& access) {
      if (access.entity < 0) scanned_.insert(access.entity);
      return access.entity < 0;
    };
    accesses.erase(std::remove_if(accesses.begin() + before, accesses.end(), is_scan),
                   accesses.end());
    return found;
  }

  const Items& steps_of(const Request& request) const {
    return request.match.at(named_.variable).parts();
  }

  bool uses_new_entity(const Request& request) const {
    return std::ranges::any_of(steps_of(request),
                               [&](const Datum& step) { return step.id() >= first_new_; });
  }

  // The labels and properties that the pattern asks for in this row.
  Datum demands(const Request& request) {
    Items parts;
    const auto add = [&](const std::optional<LabelExpr>& labels, const std::optional<Expr>& map) {
      parts.push_back(given_properties(run_, map, request.match));
      for (const std::string& label :
           labels ? labels_to_write(run_, *labels, request.match) : Names()) {
        parts.push_back(Datum::of_string(label));
      }
    };
    for (const PatternElement& element : named_.elements) {
      if (const auto* node = element.as<NodePattern>()) add(node->labels, node->properties);
      if (const auto* hop = element.as<RelationshipPattern>()) add(hop->types, hop->properties);
    }
    return Datum::of_list(std::move(parts));
  }

  bool repeats_a_creation(const Request& request) {
    return std::ranges::any_of(requests_, [&](const Request& other) {
      run_.spend();
      return other.created && std::ranges::equal(steps_of(other), steps_of(request), identical) &&
             interchangeable(demands(other), demands(request));
    });
  }

  Execution& run_;
  const Merge& merge_;
  PathPattern named_;
  Id first_new_;
  std::vector<Request> requests_;
  std::set<Id> scanned_;
};

}  // namespace

Rows perform(Execution& run, const Create& create, const Rows& input) {
  Rows output = with_pattern_columns(input, create.patterns);
  const Doubts doubts = run.isolate([&] {
    write_each(run, input.rows, [&](const Row& row) {
      output.rows.push_back(Creator(run, row, false).create(create.patterns));
    });
  });
  run.graph.doubts |= doubts;
  output.forget_order();
  return output;
}

Rows perform(Execution& run, const Merge& merge, const Rows& input) {
  Rows output = with_pattern_columns(input, {&merge.pattern, 1});
  Merger merger(run, merge);
  write_each(run, input.rows, [&](const Row& row) { merger.merge(row, output.rows); });
  if (input.rows.size() > 1 && (merger.order_matters() || searches_in_properties(merge.pattern))) {
    run.graph.doubts |= Doubt::kWriteOrder;
  }
  merger.note_scans();
  run.rely(run.graph.doubts);
  output.forget_order();
  return output;
}

}  // namespace dinkel::model
