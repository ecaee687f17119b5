// What is red, statement by statement. No function name, offset or wording of an ordinary error
// comes into it.

#include "triage/builds.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "cypher/analysis.h"
#include "cypher/history.h"
#include "cypher/metrics.h"
#include "cypher/printer.h"
#include "findings/signature.h"
#include "model/determinacy.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::triage {
namespace {

using execution::CheckSelection;
using execution::Verdict;
using findings::Failure;
using findings::Kind;
using Answer = engine::Outcome::Status;
using Meaning = engine::ErrorRule::Meaning;

constexpr std::size_t kRowsOfAnAccount = 12;

Answer answer_at(const Verdict& verdict, std::size_t step) {
  const Answer answer = verdict.outcomes[step].status;
  return answer == Answer::kUnresponsive ? Answer::kTimeout : answer;
}

// A crash or an internal error, which ends a script.
bool is_stopped_at(const Verdict& verdict, std::size_t step) {
  return verdict.failure && !verdict.failure->mismatch && verdict.step == step;
}

std::string rule_at(const Verdict& verdict, std::size_t step) {
  const auto found = verdict.rules.find(step);
  return found == verdict.rules.end() ? "" : found->second;
}

bool same_error(const engine::Outcome& one, const engine::Outcome& other) {
  return one.code == other.code && findings::mask(one.message) == findings::mask(other.message);
}

// Two dialects can judge one answer differently, and that says nothing of the builds.
bool passes_check(const Verdict& passing, const Verdict& failing) {
  const std::string oracle = execution::focus_on(*failing.failure).oracle();
  if (oracle != "model") return passing.checks.contains(oracle);
  return passing.graph != failing.graph ||
         !std::ranges::equal(passing.outcomes, failing.outcomes, {}, &engine::Outcome::result,
                             &engine::Outcome::result);
}

// Whether `other` shows no bug, and has run the step that `own` failed in and the writes before it.
bool runs_all_of(const cypher::Script& steps, const Verdict& other, const Verdict& own) {
  if (other.failure || other.outcomes.size() < own.outcomes.size()) return false;
  for (std::size_t step = 0; step <= own.step; ++step) {
    const bool is_due = answer_at(own, step) == Answer::kOk
                            ? step == own.step || execution::may_change_graph(steps[step])
                            : is_stopped_at(own, step);
    if (is_due && answer_at(other, step) != Answer::kOk) return false;
  }
  return true;
}

// The error or time-out of a step, which no oracle has called a bug.
Failure giving_up(const cypher::Script& steps, const Verdict& verdict, std::size_t step,
                  std::string_view oracle) {
  const engine::Outcome& outcome = verdict.outcomes[step];
  const bool refused = outcome.status == Answer::kError;
  const std::string message = findings::mask(outcome.message, findings::names_in(steps[step]));
  return {.kind = refused ? Kind::kInternalError : Kind::kHang,
          .oracle = std::string(oracle),
          .signature = refused ? "refused: " + message : "no answer",
          .vague = true,
          .message = outcome.message,
          .log = outcome.log,
          .code = outcome.code};
}

std::string account_of(const Verdict& verdict, std::size_t step) {
  const engine::Outcome& outcome = verdict.outcomes[step];
  if (outcome.status != Answer::kOk) return outcome.message.empty() ? "no answer" : outcome.message;
  std::vector<std::string> rows;
  for (const cypher::List& row : outcome.result.rows) {
    const std::string list = cypher::print_value(row);
    rows.push_back(list.substr(1, list.size() - 2));
  }
  std::ranges::sort(rows);
  rows.resize(std::min(rows.size(), kRowsOfAnAccount));
  return rows.empty() ? "no error" : join(rows, "\n");
}

Failure other_ending(const cypher::Script& steps, const Verdict& other, const Verdict& own,
                     std::size_t step) {
  return findings::change_of(steps, "another outcome", account_of(other, step),
                             account_of(own, step));
}

}  // namespace

engine::EngineSpec reference_spec(const std::string& text, const execution::Target& target) {
  engine::EngineSpec spec{.name = target.spec.name, .timeout_scale = target.spec.timeout_scale};
  const std::string prefix = spec.name + "@";
  const std::string version = text.starts_with(prefix) ? text.substr(prefix.size()) : text;
  if (std::error_code ignored; fs::exists(text, ignored)) {
    spec.artifact = text;
  } else if (RE2::FullMatch(version, R"(\d[\w.+-]*)") &&
             !target.driver->default_version().empty()) {
    spec.version = version;
  } else {
    throw RunError(fmt::format("the baseline '{}' is no file or folder, and no version of {}", text,
                               spec.name));
  }
  return spec;
}

Builds::Builds(execution::Executor& build)
    : build_(build), rules_(build.target().config.rules_for(*build.target().driver)) {
  execution::Target target = build.target();
  if (!target.config.baseline) return;
  target.spec = *target.config.baseline;
  try {
    reference_.emplace(std::move(target));
    reference_->set_curfew(build.curfew());
  } catch (const std::runtime_error& error) {
    throw RunError(std::string("the baseline does not start: ") + error.what());
  }
}

execution::PlayOptions Builds::options(bool wild, const CheckSelection& checks) const {
  execution::PlayOptions options = build_.fuzz_deadlines();
  options.wild = wild;
  options.checks = checks;
  options.keep_graph = reference_.has_value();
  return options;
}

execution::PlayOptions Builds::options(const Suspect& like) const {
  const Failure& failure = like.finding.failure;
  const bool needs_its_check = failure.mismatch && !is_change(failure);
  // Without a reference, a bug that ends a script is all that there is to see.
  const bool ends_script = !reference_ && like.relation != Relation::kNothing;
  return options(like.wild, needs_its_check || ends_script
                                ? execution::focus_on(failure)
                                : CheckSelection{.comparisons = CheckSelection::kNone});
}

// Whether the engine has refused the step as syntax or a name that it does not know.
bool Builds::lacks(const Verdict& verdict, std::size_t step) const {
  const auto rule = std::ranges::find(rules_, rule_at(verdict, step), &engine::ErrorRule::name);
  return rule != rules_.end() &&
         (rule->meaning == Meaning::kSyntax || rule->meaning == Meaning::kUnsupported);
}

bool Builds::refuses(const Verdict& verdict, std::size_t step) const {
  return lacks(verdict, step) ||
         (answer_at(verdict, step) == Answer::kError && !is_stopped_at(verdict, step));
}

// Whether the reference refuses the step as unknown to it, and not for a rule of every dialect.
bool Builds::is_feature(const cypher::Script& steps, const Verdict& other, std::size_t step) const {
  if (!lacks(other, step)) return false;
  cypher::Dialect lenient = build_.dialect();
  lenient.traits = {};
  return !lenient.features.has_all(cypher::features_of(steps[step])) ||
         cypher::analyse({steps[step]}, lenient).front().syntax != cypher::Formed::kIll;
}

// A read that only the build knows leaves both on the same graph, so the comparison goes on.
bool Builds::is_new_read(const cypher::Script& steps, const Verdict& other, const Verdict& own,
                         std::size_t step) const {
  return step < own.outcomes.size() && answer_at(own, step) == Answer::kOk &&
         !(own.failure && own.step == step) && is_feature(steps, other, step) &&
         !execution::may_change_graph(steps[step]);
}

bool Builds::errors_agree(const cypher::Script& steps, const Verdict& other, const Verdict& own,
                          std::size_t step) const {
  if (same_error(other.outcomes[step], own.outcomes[step])) return true;
  const auto rule = std::ranges::find(rules_, rule_at(other, step), &engine::ErrorRule::name);
  if (rule == rules_.end() || rule->meaning == Meaning::kInternal) return false;
  if (rule_at(own, step) == rule->name) return true;
  if (!is_stopped_at(own, step))
    return !(own.unexplained && own.step == step && lacks(other, step));
  // A message that no rule knows is the ordinary one reworded, where an error is due.
  return rule_at(own, step).empty() && own.outcomes[step].code == other.outcomes[step].code &&
         (!lacks(other, step) ||
          cypher::analyse(steps, build_.dialect())[step].overall() == cypher::Formed::kIll);
}

std::optional<Builds::Parting> Builds::parting_of(const cypher::Script& steps, const Verdict& other,
                                                  const Verdict& own) const {
  const std::size_t ran = std::min(other.outcomes.size(), own.outcomes.size());
  const auto agree = [&](std::size_t step) {
    if (answer_at(other, step) != answer_at(own, step)) return is_new_read(steps, other, own, step);
    return answer_at(own, step) != Answer::kError || errors_agree(steps, other, own, step);
  };
  std::size_t step = 0;
  while (step < ran && agree(step)) ++step;
  auto rows = build_.target().compare_answers(steps, build_.dialect(), other, own, step);
  if (rows && !(rows->is_open && step < ran))
    return Parting{rows->step, std::move(rows->failure), rows->is_open};
  if (step == ran) return std::nullopt;
  return Parting{step};
}

// Without all its quirks, and then without each one, since a change may mend just one.
bool Builds::gives_standard_answer(const cypher::Script& steps) {
  const cypher::Semantics& quirks = build_.dialect().semantics;
  const auto is_right_under = [&](const cypher::Semantics& semantics) {
    const Verdict verdict = build_.run_under(semantics, steps);
    return verdict.determined && !verdict.failure;
  };
  return !quirks.switches.empty() &&
         (is_right_under({}) || std::ranges::any_of(quirks.switches, [&](cypher::Switch mended) {
            cypher::Semantics rest = quirks;
            std::erase(rest.switches, mended);
            return is_right_under(rest);
          }));
}

Relation Builds::relate(const cypher::Script& steps, const Verdict& other, const Verdict& own,
                        const std::optional<Parting>& parting) {
  using enum Relation;
  const bool part = parting && !parting->is_open;
  if (own.failure && runs_all_of(steps, other, own)) {
    if (!own.failure->mismatch) return kWitness;
    if (!passes_check(other, own)) return part ? kChanged : kOld;
    return own.failure->mismatch->check == "model" && gives_standard_answer(steps) ? kFixed
                                                                                   : kWitness;
  }
  if (own.failure && part && parting->step <= own.step)
    return !parting->rows && refuses(other, parting->step) ? kBug : kBothFail;
  if (own.failure) {
    const bool reached = own.step < other.outcomes.size();
    if (!reached || (!own.failure->mismatch && !other.failure && rule_at(own, own.step).empty()))
      return kNothing;  // the rest is run again, or the error was only reworded
    return kOld;
  }
  if (!part) return parting ? kOpen : kNothing;

  const std::size_t step = parting->step;
  const Answer mine = answer_at(own, step);
  const Answer theirs = answer_at(other, step);
  if (mine == Answer::kTimeout) return theirs == Answer::kOk ? kWitness : kNothing;
  if (theirs == Answer::kTimeout) return kNothing;
  if (lacks(other, step) && mine != Answer::kOk) return kDoubt;
  if (lacks(other, step)) return is_feature(steps, other, step) ? kFeature : kChanged;
  if (is_stopped_at(other, step) || own.is_right_at(step)) return kFixed;
  if (other.failure && other.failure->mismatch && other.step == step &&
      (mine == Answer::kError ? other.failure->mismatch->actual == "no error"
                              : other.failure->oracle != "model" && passes_check(own, other))) {
    return kFixed;
  }
  if (parting->rows) return kChanged;
  const auto& accepted = build_.target().config.error_rules;
  if (std::ranges::count(accepted, rule_at(own, step), &engine::ErrorRule::name) > 0)
    return kNothing;
  if (other.is_right_at(step)) return kWitness;
  const cypher::Script so_far = execution::steps_behind(steps, own, step);
  return model::may_fail_or_not(model::State(build_.dialect()), so_far) ? kOpen : kChanged;
}

Suspect Builds::compare(const cypher::Script& steps, Verdict own, bool wild, Look look) {
  execution::PlayOptions patient = options(wild, {});
  patient.deadline = build_.verdict_deadlines().deadline;
  Suspect suspect{.wild = wild};
  std::optional<Failure> failure;
  if (!reference_) {
    const auto hangs = [&] { return own.outcome.status == Answer::kUnresponsive; };
    if (look == Look::kThorough && hangs()) own = build_.run(steps, patient);
    failure = own.failure;
    if (!failure && (hangs() || own.unexplained))
      failure = giving_up(steps, own, own.step, "error");
    if (own.failure && own.failure->mismatch && own.failure->oracle == "model" &&
        !cypher::is_history(steps)) {
      suspect.last_step = suspect.settled_steps = own.step;
    }
    if (failure) suspect.relation = own.failure || hangs() ? Relation::kBug : Relation::kDoubt;
  } else {
    CheckSelection checks{.comparisons = CheckSelection::kNone};
    if (look == Look::kThorough) checks.check = "error";
    if (own.failure && own.failure->mismatch) checks = execution::focus_on(*own.failure);
    execution::PlayOptions quick = options(wild, checks);
    quick.keep_graph = own.graph.has_value();
    quick.shares_graph = own.shares_graph;
    Verdict other = reference_->run(steps, quick);
    std::optional<Parting> parting = parting_of(steps, other, own);
    // Few scripts get here, so each side that has shown no bug can have every check.
    if (look == Look::kThorough && parting && !parting->is_open &&
        (own.failure || answer_at(other, parting->step) != Answer::kTimeout) &&
        (own.failure || !lacks(other, parting->step))) {
      if (!other.failure) other = reference_->run(steps, patient);
      if (!own.failure) own = build_.run(steps, patient);
      parting = parting_of(steps, other, own);
    }
    suspect.relation = relate(steps, other, own, parting);
    if (other.outcomes.size() < steps.size()) suspect.last_step = other.outcomes.size() - 1;
    suspect.settled_steps = parting ? parting->step : std::min(own.step, other.outcomes.size());
    for (std::size_t step = 0; step < steps.size(); ++step) {
      if (!is_new_read(steps, other, own, step)) continue;
      suspect.settled_steps = std::min(suspect.settled_steps, step);
      if (suspect.relation == Relation::kNothing) suspect.relation = Relation::kFeature;
      if (own.failure && own.step < step) suspect.last_step = own.step;  // nothing has judged it
    }
    if (parting) {
      const std::size_t step = suspect.step = parting->step;
      suspect.difference = parting->rows ? parting->rows : other_ending(steps, other, own, step);
      suspect.reference_fails =
          answer_at(own, step) == Answer::kOk && answer_at(other, step) != Answer::kOk;
      if (!parting->rows) suspect.last_step = step;
      if (own.failure && !parting->is_open) suspect.last_step = std::min(step, own.step);
    }
    if (own.failure && own.failure->mismatch)
      suspect.settled_steps = std::min(suspect.settled_steps, own.step);
    if (suspect.relation == Relation::kFixed) {
      failure = other.failure ? other.failure : suspect.difference;
    } else if (suspect.relation == Relation::kChanged) {
      failure = suspect.difference;
    } else if (suspect.relation >= Relation::kOld) {
      failure = own.failure ? *own.failure : giving_up(steps, own, parting->step, kByReference);
    }
  }
  if (own.failure || !suspect.difference) suspect.step = own.step;
  if (!suspect.last_step && is_stopped_at(own, own.step)) suspect.last_step = own.step;
  suspect.finding = build_.finding_of(steps, failure.value_or(Failure()));
  suspect.verdict = std::move(own);
  return suspect;
}

Suspect Builds::examine(const cypher::Script& steps, const Suspect& like, Look look) {
  execution::PlayOptions quick = options(like);
  quick.shares_graph = look == Look::kCut;
  Verdict own = build_.run(steps, quick);
  // Most cuts lose the failure, and then the reference need not be asked.
  if (like.verdict.result != Verdict::Result::kOk && like.relation != Relation::kChanged &&
      own.result == Verdict::Result::kOk) {
    return {.finding = {.steps = steps}, .verdict = std::move(own)};
  }
  return compare(steps, std::move(own), like.wild, look);
}

bool Builds::repeats(const Suspect& suspect, const Verdict& verdict) const {
  const Verdict& first = suspect.verdict;
  const bool is_bug = suspect.relation == Relation::kWitness || suspect.relation == Relation::kBug;
  if (!is_bug || !first.failure) {
    const auto are_alike = [&](const Verdict& other, const Verdict& own) {
      const std::optional<Parting> parting = parting_of(suspect.finding.steps, other, own);
      return !parting || parting->is_open;
    };
    return are_alike(first, verdict) && are_alike(verdict, first);
  }
  // A bug need not crash in the same place twice, or give the same wrong answer.
  return verdict.failure && verdict.failure->kind == first.failure->kind &&
         (first.failure->kind != Kind::kInternalError || verdict.shows(*first.failure) ||
          same_error(first.outcome, verdict.outcome));
}

}  // namespace dinkel::triage
