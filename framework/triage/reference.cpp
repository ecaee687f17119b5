#include "triage/reference.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "support/error.h"
#include "triage/endings.h"
#include "triage/replay.h"

namespace dinkel::triage {
namespace {

using execution::Verdict;
using findings::Failure;

execution::Executor start_reference(execution::Target target) {
  target.spec = *target.config.baseline;
  try {
    return execution::Executor(std::move(target));
  } catch (const std::runtime_error& error) {
    throw RunError(std::string("the baseline does not start: ") + error.what());
  }
}

execution::CheckSelection checks_for(const Verdict& verdict) {
  return verdict.failure ? execution::focus_on(*verdict.failure)
                         : execution::CheckSelection{.check = "error"};
}

bool is_accepted_by_user(const Verdict& verdict, const Config& config) {
  return std::ranges::any_of(config.error_rules, [&](const engine::ErrorRule& rule) {
    return rule.name == verdict.rule && rule.meaning != engine::ErrorRule::Meaning::kInternal;
  });
}

// The verdict's bug, or else the error or time-out that only the other build shows to be one.
Failure failure_at(const cypher::Script& steps, const Verdict& verdict, Ending ending,
                   std::optional<std::size_t> parting) {
  if (ending >= Ending::kWrongResult || !parting) return *verdict.failure;
  const engine::Outcome& outcome = verdict.outcomes[*parting];
  const bool refused = ending == Ending::kRefused;
  return {.kind = refused ? findings::Kind::kInternalError : findings::Kind::kHang,
          .oracle = std::string(kByReference),
          .signature = refused ? "refused: " + findings::mask(outcome.message,
                                                              findings::names_in(steps[*parting]))
                               : "no answer",
          .vague = true,
          .message = outcome.message,
          .log = outcome.log,
          .code = outcome.code};
}

std::string account_of(const Verdict& verdict, std::optional<std::size_t> parting) {
  const Ending ending = ending_of(verdict, parting);
  if (ending == Ending::kRan) return "no error";
  if (ending == Ending::kWrongResult && verdict.failure->mismatch)
    return verdict.failure->mismatch->actual;
  const bool is_later =
      ending >= Ending::kWrongResult || verdict.outcomes[*parting].message.empty();
  return (is_later ? verdict.outcome : verdict.outcomes[*parting]).message;
}

Failure other_ending(const cypher::Script& steps, const Verdict& on_reference,
                     const Verdict& on_build, std::optional<std::size_t> parting) {
  Failure failure{.kind = findings::Kind::kWrongResult,
                  .oracle = "version",
                  .message = "another outcome, compared with the reference",
                  .mismatch = findings::Mismatch{.check = "version",
                                                 .reason = "The reference gives this.",
                                                 .expected = account_of(on_reference, parting),
                                                 .actual = account_of(on_build, parting)}};
  findings::sign_wrong_result(failure, "another outcome", steps);
  return failure;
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

Reference::Reference(execution::Executor& build)
    : build_(build), executor_(start_reference(build.target())) {}

std::optional<Failure> Reference::difference(const cypher::Script& steps,
                                             const Verdict& on_reference,
                                             const Verdict& on_build) const {
  return build_.target().compare_answers(steps, build_.dialect(), on_reference, on_build);
}

// The evidence that needs no further run.
Comparison Reference::observe(const cypher::Script& steps, const Verdict& on_reference,
                              const Verdict& on_build) const {
  Comparison seen{.parting = parting_of(on_reference, on_build)};
  Evidence& evidence = seen.evidence;
  evidence.build = ending_of(on_build, seen.parting);
  evidence.reference = ending_of(on_reference, seen.parting);
  evidence.answers_differ = seen.parting ? errors_differ(on_reference, on_build, *seen.parting) &&
                                               evidence.build != evidence.reference
                                         : difference(steps, on_reference, on_build).has_value();
  if (evidence.build == Ending::kWrongResult && evidence.reference == Ending::kRan)
    evidence.check_tells_apart = passes_check(on_reference, on_build);
  if (evidence.build == Ending::kRan && evidence.reference == Ending::kWrongResult)
    evidence.check_tells_apart = passes_check(on_build, on_reference);
  evidence.is_accepted = seen.parting && is_accepted_by_user(on_build, build_.target().config) &&
                         on_build.outcomes[*seen.parting].status == engine::Outcome::Status::kError;
  return seen;
}

// Without all its quirks, and then without each one, since a change may mend just one.
bool Reference::gives_standard_answer(const cypher::Script& steps, const Verdict& on_build) {
  const cypher::Semantics& quirks = build_.dialect().semantics;
  if (quirks.switches.empty()) return false;
  execution::PlayOptions options = build_.verdict_deadlines();
  options.checks.check = "model";
  const auto is_right = [](const Verdict& seen) { return !seen.failure && seen.determined; };
  const Verdict standard = build_.run_under({}, steps, options);
  if (is_right(standard) || standard.failure == on_build.failure) return is_right(standard);
  return std::ranges::any_of(quirks.switches, [&](cypher::Switch mended) {
    cypher::Semantics rest = quirks;
    std::erase(rest.switches, mended);
    return is_right(build_.run_under(rest, steps, options));
  });
}

Comparison Reference::compare(const cypher::Script& steps, Verdict on_build, bool wild,
                              Patience patience) {
  execution::PlayOptions options = executor_.fuzz_deadlines();
  options.wild = wild;
  options.keep_graph = true;
  options.checks = checks_for(on_build);
  Verdict on_reference = executor_.run(steps, options);
  Comparison seen = observe(steps, on_reference, on_build);

  // Few scripts get here, so each side that has shown no bug can have every check.
  if (const Evidence& first = seen.evidence;
      first.build != first.reference || first.answers_differ) {
    if (patience == Patience::kLong) options.deadline = executor_.verdict_deadlines().deadline;
    options.checks = {};
    if (!on_reference.failure) on_reference = executor_.run(steps, options);
    const bool waits = first.build != Ending::kTimedOut || patience == Patience::kLong;
    if (!on_build.failure && waits) on_build = build_.run(steps, options);
    seen = observe(steps, on_reference, on_build);
    if (seen.parting && !wild)
      seen.evidence.interpreter = predict(steps, on_build, *seen.parting, build_.dialect());
    if (!seen.parting && seen.evidence.reference == Ending::kRan &&
        (on_build.failure || seen.evidence.answers_differ)) {
      seen.evidence.is_standard = on_build.determined || gives_standard_answer(steps, on_build);
    }
  }

  const Evidence& evidence = seen.evidence;
  const Relation relation = relate(evidence);
  seen.suspect = {.relation = relation, .wild = wild};
  if (relation == Relation::kNothing) return seen;
  std::optional<Failure> failure;
  if (relation == Relation::kFixed && evidence.reference != Ending::kRan) {
    failure = failure_at(steps, on_reference, evidence.reference, seen.parting);
  } else if (relation != Relation::kFixed && relation != Relation::kChanged) {
    failure = failure_at(steps, on_build, evidence.build, seen.parting);
  } else if (!seen.parting) {
    failure = difference(steps, on_reference, on_build);
  }
  seen.suspect.finding = build_.finding_of(
      steps, failure ? *failure : other_ending(steps, on_reference, on_build, seen.parting));
  seen.checks = checks_for(on_build.failure ? on_build : on_reference);
  seen.on_build = std::move(on_build);
  return seen;
}

bool Reference::repeats(const Comparison& comparison, const Verdict& verdict) const {
  if (ending_of(verdict, comparison.parting) != comparison.evidence.build) return false;
  // A bug need not give the same wrong answer twice.
  return comparison.suspect.relation == Relation::kWitness ||
         !difference(comparison.suspect.finding.steps, comparison.on_build, verdict);
}

}  // namespace dinkel::triage
