// Compares the stored graph with itself. It needs no determined script.

#include <algorithm>
#include <set>

#include "cypher/parser.h"
#include "cypher/printer.h"
#include "engine/graph_dump.h"
#include "oracles/result_oracles.h"
#include "oracles/results.h"

namespace dinkel::oracles {
namespace {

using namespace cypher;
using campaign::Judgement;
using campaign::Trial;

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

// Other ways to read the graph, with what the full scan says that they return.
std::vector<Scan> scans_of(const Graph& graph) {
  Table hops = as_rows(graph);
  std::erase_if(hops.rows, [](const List& row) { return row.size() == 1; });
  const auto count = [](std::size_t number) {
    return Table{{}, {{static_cast<std::int64_t>(number)}}};
  };
  std::vector<Scan> scans{{"MATCH (a)-[r]->(b) RETURN a, r, b", hops},
                          {"MATCH (b) WITH b MATCH (b)<-[r]-(a) RETURN a, r, b", hops},
                          {"MATCH (n) RETURN count(n)", count(graph.nodes.size())},
                          {"MATCH ()-[r]->() RETURN count(r)", count(graph.relationships.size())}};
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

Judgement check_atomicity(Trial& trial) {
  for (std::size_t step = 0; step < trial.script.size(); ++step) {
    const Statement& statement = trial.script[step];
    if (trial.outcomes[step].status != engine::Outcome::Status::kError ||
        statement.query() == nullptr || !campaign::may_write(statement)) {
      continue;
    }
    const auto graphs = trial.graphs_around(step);
    if (!graphs) return {};
    const Table before = as_rows(graphs->first);
    const Table after = as_rows(graphs->second);
    if (Leeway({}).same_rows(before, after)) return {.checked = true, .ignores_rows = true};
    Judgement judgement = wrong_result(
        trial, "changes by a failed statement",
        {"integrity/atomicity", "A statement that fails changes nothing."}, before, after);
    judgement.step = step;
    return judgement;
  }
  return {};
}

Judgement check_readable(Trial& trial) {
  for (const char* query : {engine::kAllNodes, engine::kAllRelationships}) {
    if (trial.ask(parse_statement(query)) || !trial.crashed_when_asked()) continue;
    Judgement judgement =
        wrong_result(trial, "unreadable graph",
                     {"integrity/scans", "What was stored can be read.", {query}}, {}, {});
    judgement.failure->mismatch->expected = "the stored graph";
    judgement.failure->mismatch->actual = "a crash";
    return judgement;
  }
  return {};
}

Judgement check_scans(Trial& trial) {
  if (!trial.graph()) return check_readable(trial);
  const Table stored = as_rows(*trial.graph());
  Table whole = stored;
  if (std::erase_if(whole.rows, [](const List& row) {
        return row.front().is_null() || row.back().is_null();
      }) > 0) {
    return wrong_result(trial, "dangling relationship",
                        {"integrity/scans", "Both ends of a relationship exist."}, whole, stored);
  }
  for (const Scan& scan : scans_of(*trial.graph())) {
    const std::optional<Table> actual = trial.ask(parse_statement(scan.query));
    if (!actual || Leeway({}).same_rows(scan.expected, *actual)) continue;
    return wrong_result(
        trial, "scans disagree",
        {"integrity/scans", "A full scan of the stored graph gives this.", {scan.query}},
        scan.expected, *actual);
  }
  return {.checked = true, .ignores_rows = true};
}

class IntegrityOracle : public campaign::Oracle {
 public:
  std::string name() const override { return "integrity"; }
  Work work() const override { return Work::kComparison; }

  Judgement judge_script(Trial& trial) const override {
    const campaign::Thoroughness& wanted = trial.thoroughness;
    const bool failed = !trial.ran_without_error();
    if (!wanted.check.empty() && (wanted.check == "integrity/atomicity") != failed) return {};
    if (failed) return check_atomicity(trial);
    // A campaign's set-up is too plain to be worth the scans.
    const bool samples = wanted.comparisons == campaign::Thoroughness::kOne;
    const bool writes = samples ? campaign::may_write(trial.script.back())
                                : std::ranges::any_of(trial.script, campaign::may_write);
    return writes ? check_scans(trial) : Judgement();
  }
};

}  // namespace

OraclePointer make_integrity_oracle() { return std::make_shared<IntegrityOracle>(); }

}  // namespace dinkel::oracles
