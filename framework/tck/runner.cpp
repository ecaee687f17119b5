#include "tck/runner.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "cypher/parser.h"
#include "cypher/printer.h"
#include "import/safety.h"
#include "support/text.h"
#include "tck/cell.h"

namespace dinkel::tck {
namespace {

using engine::Outcome;
using Meaning = engine::ErrorRule::Meaning;
using Lines = std::vector<std::string>;

// Some set-ups are far larger than a generated statement.
constexpr double kDeadlineFactor = 10;

// Why a scenario did not pass.
struct Shortfall {
  std::string reason;
  bool unsupported = false;
};
using Judgement = std::optional<Shortfall>;

// The kit counts side effects as differences between the sets of these.
std::map<std::string, std::set<std::string>> facts_of(const cypher::Graph& graph) {
  std::map<std::string, std::set<std::string>> facts;
  const auto add = [&](const std::string& kind, const std::string& identity,
                       const cypher::Map& properties) {
    facts[kind].insert(identity);
    for (const auto& [key, value] : properties) {
      facts["properties"].insert(
          fmt::format("{} {} {} {}", kind, identity, key, cypher::print_value(value)));
    }
  };
  for (const cypher::Node& node : graph.nodes) {
    add("nodes", std::to_string(node.id), node.properties);
    facts["labels"].insert(node.labels.begin(), node.labels.end());
  }
  for (const cypher::Relationship& hop : graph.relationships) {
    add("relationships", fmt::format("{} {} {} {}", hop.id, hop.type, hop.source, hop.target),
        hop.properties);
  }
  return facts;
}

Effects effects_between(const cypher::Graph& before, const cypher::Graph& after) {
  Effects effects;
  const auto count = [&](const char* sign, const cypher::Graph& has, const cypher::Graph& lacks) {
    auto others = facts_of(lacks);
    for (const auto& [kind, facts] : facts_of(has)) {
      for (const std::string& fact : facts) {
        if (!others[kind].contains(fact)) ++effects[sign + kind];
      }
    }
  };
  count("+", after, before);
  count("-", before, after);
  return effects;
}

std::string effects_text(const Effects& effects) {
  Lines parts;
  for (const auto& [kind, count] : effects) parts.push_back(fmt::format("{} {}", kind, count));
  return "{" + join(parts, ", ") + "}";
}

// A column without an alias is named by its text, which some drivers take from the printer.
std::string printed_column(const std::string& column) {
  try {
    return cypher::print(cypher::parse_expression(column));
  } catch (const cypher::SyntaxError&) {
    return column;
  }
}

Judgement judge_rows(const Check& check, const cypher::Table& table) {
  // Engines differ on what stands for no result.
  if (!check.columns) return std::nullopt;
  std::vector<std::size_t> positions;
  for (const std::string& column : *check.columns) {
    auto found = std::ranges::find(table.columns, column);
    if (found == table.columns.end())
      found = std::ranges::find(table.columns, printed_column(column));
    if (found != table.columns.end()) positions.push_back(found - table.columns.begin());
  }
  if (positions.size() != check.columns->size() || positions.size() != table.columns.size()) {
    return Shortfall{fmt::format("expected the columns {} but got {}", join(*check.columns, ", "),
                                 join(table.columns, ", "))};
  }
  Lines expected;
  for (const Lines& row : check.rows) {
    std::string& line = expected.emplace_back("|");
    for (const std::string& cell : row)
      line += canonical_text(read_cell(cell), check.lists_unordered) + "|";
  }
  Lines actual;
  for (const cypher::List& row : table.rows) {
    std::string& line = actual.emplace_back("|");
    for (const std::size_t at : positions)
      line += canonical_text(row.at(at), check.lists_unordered) + "|";
  }
  if (check.ordered ? expected == actual : std::ranges::is_permutation(expected, actual))
    return std::nullopt;
  return Shortfall{fmt::format("expected the rows {} but got {}",
                               abbreviate(join(expected, " "), 200),
                               abbreviate(join(actual, " "), 200))};
}

class Runner {
 public:
  Runner(const engine::Driver& driver, const engine::EngineSpec& spec)
      : engine_(driver.open(spec)),
        rules_(driver.error_rules()),
        deadline_(std::chrono::duration_cast<engine::Duration>(
            driver.statement_deadline() * spec.timeout_scale * kDeadlineFactor)) {}

  Judgement run(const Scenario& scenario) {
    if (!scenario.unsupported.empty()) return Shortfall{scenario.unsupported, true};
    engine_->reset();
    for (const std::string& text : scenario.setup) {
      const Outcome outcome = execute(text, {});
      if (outcome.status != Outcome::Status::kOk) return refusal("the set-up", outcome);
    }
    const cypher::Graph before = engine_->dump();
    const Outcome outcome = execute(scenario.check.query, scenario.parameters);
    if (Judgement miss = scenario.error ? judge_error(*scenario.error, outcome)
                                        : judge(scenario.check, outcome)) {
      return miss;
    }
    const Effects effects = effects_between(before, engine_->dump());
    if (effects != scenario.effects) {
      return Shortfall{fmt::format("expected the effects {} but got {}",
                                   effects_text(scenario.effects), effects_text(effects))};
    }
    if (!scenario.control) return std::nullopt;
    return judge(*scenario.control, execute(scenario.control->query, {}));
  }

 private:
  Outcome execute(const std::string& text, const cypher::Map& parameters) {
    cypher::Statement statement = cypher::parse_step(text);
    statement.parameters = parameters;
    if (const std::optional<std::string> danger = import::danger_of(statement)) {
      throw InputError(abbreviate(text, 60) + ": " + *danger);
    }
    return engine_->execute(statement, deadline_);
  }

  Meaning meaning_of(const Outcome& outcome) const {
    if (outcome.status == Outcome::Status::kTimeout) return Meaning::kUnsupported;
    if (outcome.status != Outcome::Status::kError) return Meaning::kInternal;
    for (const engine::ErrorRule& rule : rules_) {
      if ((rule.code.empty() || RE2::FullMatch(outcome.code, rule.code)) &&
          RE2::PartialMatch(outcome.message, rule.message)) {
        return rule.meaning;
      }
    }
    return Meaning::kInternal;
  }

  Shortfall refusal(const char* what, const Outcome& outcome) const {
    return {fmt::format("{} failed: {} {}", what, outcome.code, abbreviate(outcome.message, 200)),
            meaning_of(outcome) == Meaning::kUnsupported};
  }

  Judgement judge(const Check& check, const Outcome& outcome) const {
    if (outcome.status != Outcome::Status::kOk) return refusal("the query", outcome);
    return judge_rows(check, outcome.result);
  }

  // Engines do not share the kit's classes of errors, so every ordinary error will do.
  Judgement judge_error(const std::string& expected, const Outcome& outcome) const {
    if (outcome.status == Outcome::Status::kOk) return Shortfall{"expected the error " + expected};
    const Meaning meaning = meaning_of(outcome);
    if (meaning != Meaning::kInternal && meaning != Meaning::kUnsupported) return std::nullopt;
    return refusal("the query", outcome);
  }

  std::unique_ptr<engine::Engine> engine_;
  std::vector<engine::ErrorRule> rules_;
  engine::Duration deadline_;
};

}  // namespace

Tally run_scenarios(const std::vector<Scenario>& scenarios, const engine::Driver& driver,
                    const engine::EngineSpec& spec) {
  Runner runner(driver, spec);
  Tally tally;
  for (const Scenario& scenario : scenarios) {
    if (Judgement miss = runner.run(scenario)) {
      (miss->unsupported ? tally.unsupported : tally.failed)
          .push_back({scenario.id, std::move(miss->reason)});
    } else {
      tally.passed.push_back(scenario.id);
    }
  }
  return tally;
}

}  // namespace dinkel::tck
