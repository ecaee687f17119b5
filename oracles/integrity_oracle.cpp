// Compares the stored graph with itself. It needs no determined script.

#include <algorithm>
#include <set>

#include "cypher/parser.h"
#include "cypher/printer.h"
#include "cypher/walk.h"
#include "engine/graph_dump.h"
#include "model/schema.h"
#include "oracles/result_oracles.h"
#include "oracles/results.h"
#include "support/text.h"

namespace dinkel::oracles {
namespace {

using namespace cypher;
using execution::Judgement;
using execution::ScriptRun;

// Reading more of a large graph would cost more than running the script.
constexpr std::size_t kMostLabelsScanned = 4;

struct Scan {
  std::string query;
  Table expected;
};

template <class Entity, class Wanted>
Table rows_of(const std::vector<Entity>& entities, const Wanted& wanted) {
  Table table;
  for (const Entity& entity : entities) {
    if (wanted(entity)) table.rows.push_back({entity});
  }
  return table;
}

// A full scan of tables gives all columns of one name one type, and a scan of one table does not.
bool may_convert_columns(const Script& script) {
  model::Schema schema;
  for (const Statement& step : script) {
    if (std::holds_alternative<CreateTable>(step.body)) schema.declare(step);
    const auto* command = std::get_if<Verbatim>(&step.body);
    if (command != nullptr && contains(lower_case(command->text), " table ")) return true;
  }
  return !schema.clashing_keys().empty();
}

// Other ways to read the graph, with what the full scan says that they return.
std::vector<Scan> scans_of(const Graph& graph, bool by_label) {
  Table hops = as_rows(graph);
  std::erase_if(hops.rows, [](const List& row) { return row.size() == 1; });
  const auto count = [](std::size_t number) {
    return Table{{}, {{static_cast<std::int64_t>(number)}}};
  };
  std::vector<Scan> scans{{"MATCH (a)-[r]->(b) RETURN a, r, b", hops},
                          {"MATCH (b) WITH b MATCH (b)<-[r]-(a) RETURN a, r, b", hops},
                          {"MATCH (n) RETURN count(n)", count(graph.nodes.size())},
                          {"MATCH ()-[r]->() RETURN count(r)", count(graph.relationships.size())}};
  if (!by_label) return scans;
  std::set<std::string> labels;
  std::set<std::string> types;
  for (const Node& node : graph.nodes) {
    for (const std::string& label : node.labels) {
      if (labels.size() < kMostLabelsScanned) labels.insert(label);
    }
  }
  for (const Relationship& hop : graph.relationships) {
    if (types.size() < kMostLabelsScanned) types.insert(hop.type);
  }
  for (const std::string& label : labels) {
    const auto has_it = [&](const Node& node) {
      return std::ranges::count(node.labels, label) > 0;
    };
    scans.push_back({"MATCH (n:" + print_name(label) + ") RETURN n", rows_of(graph.nodes, has_it)});
  }
  for (const std::string& type : types) {
    const auto has_it = [&](const Relationship& hop) { return hop.type == type; };
    scans.push_back({"MATCH ()-[r:" + print_name(type) + "]->() RETURN r",
                     rows_of(graph.relationships, has_it)});
  }
  return scans;
}

Judgement check_atomicity(ScriptRun& played) {
  for (std::size_t step = 0; step < played.script.size(); ++step) {
    const Statement& statement = played.script[step];
    // A command may begin a transaction, which an error then undoes as a whole. A query with an
    // engine's own syntax may commit in batches.
    if (std::holds_alternative<Verbatim>(statement.body)) return {};
    if (played.outcomes[step].status != engine::Outcome::Status::kError ||
        statement.query() == nullptr || !execution::may_write(statement) || is_opaque(statement)) {
      continue;
    }
    const auto graphs = played.graphs_around(step);
    if (!graphs) return {};
    const Table before = as_rows(graphs->first);
    const Table after = as_rows(graphs->second);
    if (Leeway({}).same_rows(before, after)) return {.checked = true, .ignores_rows = true};
    Judgement judgement = wrong_result(
        played, "changes by a failed statement",
        {"integrity/atomicity", "A statement that fails changes nothing."}, before, after);
    judgement.step = step;
    return judgement;
  }
  return {};
}

Judgement check_readable(ScriptRun& played) {
  for (const char* query : {engine::kAllNodes, engine::kAllRelationships}) {
    if (played.ask(parse_statement(query)) || !played.crashed_when_asked()) continue;
    Judgement judgement =
        wrong_result(played, "unreadable graph",
                     {"integrity/scans", "What was stored can be read.", {query}}, {}, {});
    judgement.failure->mismatch->expected = "the stored graph";
    judgement.failure->mismatch->actual = "a crash";
    return judgement;
  }
  return {};
}

Judgement check_scans(ScriptRun& played) {
  if (!played.graph()) return check_readable(played);
  const Table stored = as_rows(*played.graph());
  Table whole = stored;
  if (std::erase_if(whole.rows, [](const List& row) {
        return row.front().is_null() || row.back().is_null();
      }) > 0) {
    return wrong_result(played, "dangling relationship",
                        {"integrity/scans", "Both ends of a relationship exist."}, whole, stored);
  }
  for (const Scan& scan : scans_of(*played.graph(), !may_convert_columns(played.script))) {
    const std::optional<Table> actual = played.ask(parse_statement(scan.query));
    if (!actual || Leeway({}).same_rows(scan.expected, *actual)) continue;
    return wrong_result(
        played, "scans disagree",
        {"integrity/scans", "A full scan of the stored graph gives this.", {scan.query}},
        scan.expected, *actual);
  }
  return {.checked = true, .ignores_rows = true};
}

class IntegrityOracle : public execution::Oracle {
 public:
  std::string name() const override { return "integrity"; }
  Work work() const override { return Work::kComparison; }

  Judgement judge_script(ScriptRun& played) const override {
    const execution::CheckSelection& wanted = played.checks;
    const bool failed = !played.ran_without_error();
    if (!wanted.check.empty() && (wanted.check == "integrity/atomicity") != failed) return {};
    if (failed) return check_atomicity(played);
    // A campaign's set-up is too plain to be worth the scans.
    const bool samples = wanted.comparisons == execution::CheckSelection::kOne;
    const bool writes = samples ? execution::may_write(played.script.back())
                                : std::ranges::any_of(played.script, execution::may_write);
    return writes ? check_scans(played) : Judgement();
  }
};

}  // namespace

OraclePointer make_integrity_oracle() { return std::make_shared<IntegrityOracle>(); }

}  // namespace dinkel::oracles
