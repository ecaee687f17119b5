#include "campaign/liveness.h"

#include <algorithm>

#include "cypher/history.h"
#include "cypher/metrics.h"
#include "cypher/walk.h"

namespace dinkel::campaign {
namespace {

constexpr std::uint64_t kCasesPerSample = 7;  // shares no factor with usual numbers of shards

// A probe costs as much as a case, and by then the share is known to a few percent.
constexpr std::uint64_t kCasesSampledClosely = 2000;

void end_in_probe(cypher::Query& query) {
  for (cypher::Branch& branch : query.branches) {
    cypher::Clause& last = branch.clauses.back();
    if (auto* next = last.as<cypher::Next>()) {
      end_in_probe(next->stages.back());
    } else if (auto* braces = last.as<cypher::Braces>()) {
      end_in_probe(braces->body);
    } else if (auto* when = last.as<cypher::When>()) {
      for (cypher::WhenBranch& choice : when->branches) end_in_probe(choice.body);
    } else {
      last = cypher::Return{{.items = {{cypher::Literal{0}, "reached"}}}};
    }
  }
}

// An aggregate returns a row even if it gets none.
bool returns_only_rows_that_it_gets(const cypher::Query& query) {
  return std::ranges::all_of(query.branches, [](const cypher::Branch& branch) {
    const auto* last = branch.clauses.back().as<cypher::Return>();
    return last != nullptr &&
           std::ranges::none_of(last->projection.items, cypher::contains_aggregate,
                                &cypher::Item::value);
  });
}

std::optional<bool> ask_engine(cypher::Script steps, execution::Executor& executor) {
  steps.back() = liveness_probe(std::move(steps.back()));
  execution::PlayOptions options = executor.fuzz_deadlines();
  options.checks.check = "error";
  options.shares_graph = true;
  const execution::Verdict verdict = executor.run(std::move(steps), options);
  if (verdict.result != execution::Verdict::Result::kOk) return std::nullopt;
  return !verdict.outcomes.back().result.rows.empty();
}

}  // namespace

cypher::Statement liveness_probe(cypher::Statement statement) {
  if (cypher::Query* query = statement.query()) end_in_probe(*query);
  return statement;
}

void count_liveness(Tally& tally, const PreparedCase& prepared, const execution::Verdict& verdict,
                    std::uint64_t first_seed, execution::Executor& executor) {
  const cypher::Case& generated = prepared.generated;
  const bool early = generated.seed - first_seed < kCasesSampledClosely;
  // A history is too dear to be run again. Of other cases the last statement stands for all.
  const bool is_sample =
      !cypher::is_history(prepared.steps) &&
      generated.seed % (early ? kCasesPerSample : kCasesPerSample * kCasesPerSample) == 0;
  for (std::size_t i = 0; i < generated.statements.size(); ++i) {
    const cypher::Statement& statement = generated.statements[i];
    if (statement.query() == nullptr) continue;
    const std::size_t step = generated.setup.size() + i;
    const bool sampled = is_sample && step + 1 == prepared.steps.size();
    std::optional<bool> live;
    if (!verdict.outcomes[step].result.rows.empty() &&
        returns_only_rows_that_it_gets(*statement.query())) {
      live = true;
    } else if (sampled) {
      live = ask_engine(execution::steps_behind(prepared.steps, verdict, step), executor);
    }
    if (sampled && live) {
      ++tally.sampled;
      tally.live += *live ? 1 : 0;
    }
    if (live != true) continue;
    const cypher::FeatureSet used = prepared.features[step];
    for (const cypher::Feature feature : used.members()) {
      tally.live_together[feature] = tally.live_together[feature] | used;
    }
  }
}

}  // namespace dinkel::campaign
