#include <fmt/core.h>

#include "cli/commands.h"
#include "cli/json.h"
#include "cli/output.h"
#include "cli/settings.h"
#include "cypher/printer.h"
#include "support/error.h"
#include "support/text.h"
#include "triage/costs.h"
#include "triage/follow.h"
#include "triage/replay.h"

namespace dinkel::cli {
namespace {

constexpr std::size_t kFramesPrinted = 8;

void print_verdict(const execution::Verdict& verdict, const cypher::Script& script) {
  print(std::string(name_of(verdict)));
  print(verdict.failure ? ": " + one_line(verdict.failure->signature) + "\n" : "\n");
  if (verdict.result == execution::Verdict::Result::kOk) return;
  print(fmt::format("  step {}: {}\n", verdict.step + 1,
                    abbreviate(one_line(cypher::print(script[verdict.step])), 400)));
  if (verdict.failure && verdict.failure->mismatch)
    print(mismatch_text(*verdict.failure->mismatch));
  if (verdict.failure) print(cost_text(*verdict.failure));
  const engine::Outcome& outcome = verdict.outcome;
  const std::string answer = one_line(outcome.code + " " + outcome.message);
  if (!answer.empty()) print("  engine: " + abbreviate(answer, 1000) + "\n");
  if (!verdict.rule.empty()) print("  rule: " + one_line(verdict.rule) + "\n");
  for (std::size_t i = 0; i < std::min(outcome.frames.size(), kFramesPrinted); ++i) {
    print("  at " + one_line(outcome.frames[i]) + "\n");
  }
}

std::uint64_t count_judged(const execution::Verdict& verdict, const cypher::Script& script) {
  return script.size() - verdict.unjudged.size();
}

std::vector<JsonRecord> unjudged_records(const execution::Verdict& verdict) {
  std::vector<JsonRecord> records;
  records.reserve(verdict.unjudged.size());
  for (const auto& [step, reason] : verdict.unjudged) {
    records.push_back({{"step", static_cast<int>(step + 1)}, {"reason", reason}});
  }
  return records;
}

// Neighbours with one reason share a line.
void print_unjudged(const execution::Verdict& verdict, const cypher::Script& script) {
  print(fmt::format("  judged {} of {} statement{}\n", count_judged(verdict, script), script.size(),
                    script.size() == 1 ? "" : "s"));
  const std::vector<execution::Unjudged>& all = verdict.unjudged;
  for (std::size_t first = 0, last = 0; first < all.size(); first = ++last) {
    while (last + 1 < all.size() && all[last + 1].step == all[last].step + 1 &&
           all[last + 1].reason == all[first].reason) {
      ++last;
    }
    const std::size_t step = all[first].step;
    const std::string which =
        first == last ? fmt::format("step {}, {}", step + 1,
                                    abbreviate(one_line(cypher::written(script[step])), 60))
                      : fmt::format("steps {} to {}", step + 1, all[last].step + 1);
    print(fmt::format("  not judged: {}: {}\n", which, one_line(all[first].reason)));
  }
}

std::vector<JsonRecord> ignored_records(const findings::Input& input) {
  std::vector<JsonRecord> records;
  records.reserve(input.ignored.size());
  for (const auto& [line, text, reason] : input.ignored) {
    records.push_back({{"line", line}, {"text", text}, {"reason", reason}});
  }
  return records;
}

void print_ignored(const findings::Input& input) {
  for (const auto& [line, text, reason] : input.ignored) {
    print(fmt::format("  ignored line {}: {} ({})\n", line, abbreviate(one_line(text), 200),
                      one_line(reason)));
  }
}

// A change has to repeat, since an answer can also differ by chance.
std::optional<triage::Suspect> ask_reference(const cypher::Script& script, triage::Builds& builds) {
  if (builds.reference() == nullptr) return std::nullopt;
  triage::Suspect suspect = builds.examine(script, {}, triage::Look::kThorough);
  if (suspect.relation != triage::Relation::kChanged) return suspect;
  if (follow(suspect, builds, {.reduce = false}).suspect.relation != suspect.relation)
    suspect.relation = triage::Relation::kOpen;
  return suspect;
}

// The verdict becomes that of the first statement that is too dear.
void measure_cost(const cypher::Script& script, triage::Builds& builds,
                  execution::Verdict& verdict) {
  cost::Bench bench = triage::bench_for(builds.build(), builds.reference());
  say(bench.measures());
  for (cost::Costly& costly : bench.check(script)) {
    verdict.result = execution::Verdict::Result::kFailure;
    verdict.failure = std::move(costly.failure);
    verdict.outcome = {};
    verdict.rule.clear();
    verdict.step = costly.step;
  }
}

void print_comparison(const triage::Suspect& compared) {
  print(fmt::format("  against the reference: {}\n", name_of(compared.relation)));
  if (compared.difference && !compared.verdict.failure)
    print(mismatch_text(*compared.difference->mismatch));
}

}  // namespace

int run_run(const Arguments& arguments) {
  findings::Input input = load_to_run(arguments);
  execution::Executor executor(target_of(arguments, input.finding ? input.finding->engine : ""));
  fit_language(input, executor);
  execution::Verdict verdict = input.finding
                                   ? triage::replay_finding(*input.finding, executor)
                                   : executor.run(input.script, executor.verdict_deadlines());
  triage::Builds builds(executor);
  std::optional<triage::Suspect> compared = ask_reference(input.script, builds);
  if (!verdict.failure && triage::measures_cost(executor.target().config)) {
    measure_cost(input.script, builds, verdict);
    if (verdict.failure && compared) compared->relation = triage::Relation::kWitness;
  }
  const triage::Relation relation = compared ? compared->relation : triage::Relation::kNothing;
  const bool is_red = relation == triage::Relation::kWitness ||
                      (relation == triage::Relation::kChanged && arguments.fail_on_change != false);
  if (arguments.json) {
    const bool ok = verdict.result == execution::Verdict::Result::kOk;
    const findings::Mismatch* mismatch =
        verdict.failure && verdict.failure->mismatch ? &*verdict.failure->mismatch : nullptr;
    print_json(
        {{"verdict", std::string(name_of(verdict))},
         {"signature", verdict.failure ? JsonValue(verdict.failure->signature) : nullptr},
         {"statements", cypher::print(input.script)},
         {"step", ok ? nullptr : JsonValue(std::uint64_t{verdict.step + 1})},
         {"oracle", verdict.failure ? JsonValue(verdict.failure->oracle) : nullptr},
         {"expected", mismatch != nullptr ? JsonValue(mismatch->expected) : nullptr},
         {"actual", mismatch != nullptr ? JsonValue(mismatch->actual) : nullptr},
         {"rule", verdict.rule},
         {"code", verdict.outcome.code},
         {"message", verdict.failure && verdict.failure->cost ? verdict.failure->message
                                                              : verdict.outcome.message},
         {"frames", verdict.outcome.frames},
         {"judged", count_judged(verdict, input.script)},
         {"unjudged", unjudged_records(verdict)},
         {"ignored", ignored_records(input)},
         {"reference", compared ? JsonValue(std::string(name_of(compared->relation))) : nullptr},
         {"engine_version", executor.version()}});
  } else {
    const bool only_differs = is_red && verdict.result == execution::Verdict::Result::kOk;
    only_differs ? print("changed\n") : print_verdict(verdict, input.script);
    if (compared) print_comparison(*compared);
    print_unjudged(verdict, input.script);
    print_ignored(input);
  }
  return verdict.failure || is_red ? kNewFinding : kNothingNew;
}

}  // namespace dinkel::cli
