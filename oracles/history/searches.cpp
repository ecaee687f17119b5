// A full-text or vector index that has followed the writes finds as much as one built after them.

#include "oracles/history/searches.h"

#include <algorithm>
#include <functional>

#include "cypher/printer.h"
#include "cypher/walk.h"
#include "model/commands.h"
#include "oracles/history/course.h"
#include "oracles/result_oracles.h"
#include "oracles/results.h"
#include "support/text.h"

namespace dinkel::oracles {
namespace {

// Each runs the script once more.
constexpr int kMostSearchesRepeated = 2;

// Which neighbours a vector search finds is open, so nothing may depend on that.
bool returns_a_row_for_each_hit(const cypher::Query& query) {
  const std::vector<cypher::Clause>& clauses = query.branches.front().clauses;
  const auto* call = clauses.front().as<cypher::CallProcedure>();
  const auto* last = clauses.back().as<cypher::Return>();
  return query.branches.size() == 1 && clauses.size() == 2 && call != nullptr && !call->where &&
         last != nullptr && !last->projection.distinct &&
         std::ranges::none_of(last->projection.items, cypher::contains_aggregate,
                              &cypher::Item::value);
}

// False if no index was created before the last write.
bool build_indexes_last(cypher::Script& steps) {
  const auto starts_with = [](const cypher::Statement& step, std::string_view word) {
    return model::is_index_command(step) && lower_case(print_body(step)).starts_with(word);
  };
  const auto drops = [&](const cypher::Statement& step) { return starts_with(step, "drop"); };
  const auto stays = [&](const cypher::Statement& step) { return !starts_with(step, "create"); };
  const auto first = std::find_if(steps.rbegin(), steps.rend(), drops).base();
  if (std::is_partitioned(first, steps.end(), stays)) return false;
  cypher::Script creations;
  std::remove_copy_if(first, steps.end(), std::back_inserter(creations), stays);
  steps.erase(std::remove_if(first, steps.end(), std::not_fn(stays)), steps.end());
  steps.insert(steps.end(), creations.begin(), creations.end());
  return true;
}

class IndexOracle : public execution::Oracle {
 public:
  explicit IndexOracle(cypher::Dialect dialect) : dialect_(std::move(dialect)) {}

  std::string name() const override { return "index"; }
  Work work() const override { return Work::kComparison; }
  bool judges_histories() const override { return true; }

  execution::Judgement judge_script(execution::ScriptRun& played) const override {
    execution::Judgement verdict;
    int repeated = 0;
    for (std::size_t step = played.script.size(); step-- > 0 && repeated < kMostSearchesRepeated;) {
      const cypher::Statement& search = played.script[step];
      const engine::Outcome& outcome = played.outcomes[step];
      if (outcome.status != engine::Outcome::Status::kOk || !is_search(search, dialect_) ||
          !returns_a_row_for_each_hit(*search.query()) || played.overlapping.contains(step))
        continue;
      std::optional<cypher::Script> other = Course(played).writes_before(step);
      if (!other || !build_indexes_last(*other)) continue;
      ++repeated;
      other->push_back(search);
      const std::optional<execution::ScriptRun::Answer> rebuilt = played.run(*other);
      if (!rebuilt) continue;
      verdict = {.checked = true, .ignores_rows = true};
      if (rebuilt->rows.rows.size() == outcome.result.rows.size()) continue;
      verdict = wrong_result(played, difference_between(rebuilt->rows, outcome.result),
                             {"index", "An index that is built after the writes finds this many.",
                              cypher::print(*other)},
                             rebuilt->rows, outcome.result);
      verdict.step = step;
      break;
    }
    return verdict;
  }

 private:
  cypher::Dialect dialect_;
};

}  // namespace

bool is_search(const cypher::Statement& statement, const cypher::Dialect& dialect) {
  if (execution::may_write(statement)) return false;
  int searches = 0;
  int calls = 0;
  walk(*statement.query(), cypher::ConstVisitor{.clause = [&](const cypher::Clause& clause) {
    const auto* call = clause.as<cypher::CallProcedure>();
    if (call == nullptr) return true;
    ++calls;
    searches += static_cast<int>(std::ranges::count(dialect.history.search_indexes, call->name,
                                                    &cypher::HistoryFacts::SearchIndex::procedure));
    return true;
  }});
  return calls > 0 && searches == calls;
}

OraclePointer make_index_oracle(const cypher::Dialect& dialect) {
  return std::make_shared<IndexOracle>(dialect);
}

}  // namespace dinkel::oracles
