#include "triage/witness.h"

namespace dinkel::triage {
namespace {

using execution::Verdict;
using Step = Shrinker::Step;

// Enough to convict a build that fails one run in twenty.
constexpr int kMostTurns = 300;

// Runs that hang are dear and the reference's are not: three against 42 convict.
constexpr int kReferenceRunsPerHang = 14;

bool needs_failing_build(Relation relation) {
  return relation == Relation::kWitness || relation == Relation::kBothFail;
}

class Examination {
 public:
  Examination(Reference& reference, const Effort& effort, const Comparison& first)
      : reference_(reference),
        build_(reference.build()),
        effort_(effort),
        wild_(first.suspect.wild),
        shrinker_(effort, first.suspect.finding.failure, build_.dialect()) {}

  // The running engines are quickest, but what the build has run may be part of the cause.
  Suspect run(const Comparison& first) {
    Suspect result = settle(first);
    fresh_ = true;
    const cypher::Script& steps = first.suspect.finding.steps;
    for (const cypher::Script* again : {&steps, &effort_.history}) {
      const bool is_new = again == &steps || again->size() > steps.size();
      if (result.relation != Relation::kUnconfirmed || effort_.stop.stop_requested() || !is_new)
        break;
      if (const auto seen = ask(*again, first, Reference::Patience::kLong)) {
        result = needs_failing_build(seen->suspect.relation) ? settle(*seen) : seen->suspect;
      }
    }
    return result;
  }

 private:
  Suspect settle(Comparison seen) {
    HitRate rate = kSteady;
    if (effort_.reduce || seen.suspect.relation == Relation::kBothFail) {
      const HitRates rates = weigh(seen);
      if (!rates.build_is_worse()) return dismissed(seen, rates);
      rate = rates.build;
      seen = cut_until_plain(std::move(seen), rate);
    }
    const Relation relation = seen.suspect.relation;
    if (relation == Relation::kOld || relation == Relation::kUndecided) return seen.suspect;
    Comparison small = seen;
    if (effort_.reduce && relation != Relation::kChanged) small = reduced(seen, rate);
    if (effort_.reduce && relation == Relation::kWitness && is_uncovered_by_a_fix(small)) {
      small.suspect.relation = Relation::kOld;
      return small.suspect;
    }
    if (effort_.stop.stop_requested() || effort_.is_listed(small.suspect)) return small.suspect;

    Suspect result = confirmed(small);
    const bool lost =
        result.relation != relation && small.suspect.finding.steps != seen.suspect.finding.steps;
    return lost ? confirmed(seen) : result;
  }

  execution::PlayOptions options_for(const Comparison& seen, Reference::Patience patience) const {
    execution::PlayOptions options = build_.fuzz_deadlines();
    if (patience == Reference::Patience::kLong)
      options.deadline = build_.verdict_deadlines().deadline;
    options.wild = wild_;
    options.keep_graph = true;
    options.checks = seen.checks;
    return options;
  }

  // Another script in place of `like`'s. None if the build does not fail on it in that way.
  std::optional<Comparison> ask(const cypher::Script& steps, const Comparison& like,
                                Reference::Patience patience = Reference::Patience::kShort) {
    if (fresh_) build_.restart();
    Verdict verdict = build_.run(steps, options_for(like, patience));
    const bool needs_failure = needs_failing_build(like.suspect.relation);
    if (needs_failure && verdict.result == Verdict::Result::kOk) return std::nullopt;
    if (fresh_) reference_.executor().restart();
    Comparison seen = reference_.compare(steps, std::move(verdict), wild_, patience);
    if (seen.suspect.relation == Relation::kNothing ||
        (needs_failure && seen.evidence.build != like.evidence.build)) {
      return std::nullopt;
    }
    return seen;
  }

  // A smaller script often loses the reference's own failure, or lets an oracle say who is right.
  Comparison cut_until_plain(Comparison seen, const HitRate& rate) {
    const Relation relation = seen.suspect.relation;
    if (relation != Relation::kBothFail && relation != Relation::kChanged) return seen;
    const auto cut_until = [&](Relation goal) {
      return shrinker_.shrink(seen.suspect.finding.steps, rate, [&](const cypher::Script& steps) {
        std::optional<Comparison> next = ask(steps, seen);
        if (!next) return Step::kReject;
        const Relation now = next->suspect.relation;
        if (now != relation && now != Relation::kWitness && now != goal) return Step::kReject;
        seen = *std::move(next);
        return now == relation ? Step::kAccept : Step::kStop;
      });
    };
    const bool finished = cut_until(Relation::kWitness);
    // Only now that no witness is left in it may the script slide into something harmless.
    if (seen.suspect.relation == relation)
      cut_until(relation == Relation::kChanged ? Relation::kFixed : Relation::kOld);
    Suspect& suspect = seen.suspect;
    if (suspect.relation != relation) return seen;
    suspect.finding.reduced = finished;
    const bool refused =
        relation == Relation::kBothFail && seen.evidence.reference == Ending::kRefused;
    suspect.relation = refused ? Relation::kUndecided : Relation::kChanged;
    return seen;
  }

  // Once the reference runs the script cleanly, it has to stay so.
  Comparison reduced(Comparison seen, const HitRate& rate) {
    const bool finished =
        shrinker_.shrink(seen.suspect.finding.steps, rate, [&](const cypher::Script& steps) {
          std::optional<Comparison> next = ask(steps, seen);
          const bool keeps = next && next->suspect.relation == seen.suspect.relation &&
                             (next->evidence.reference == seen.evidence.reference ||
                              next->evidence.reference == Ending::kRan);
          if (keeps) seen = *std::move(next);
          return keeps ? Step::kAccept : Step::kReject;
        });
    seen.suspect.finding.reduced = finished;
    return seen;
  }

  // The reference can pass by accident, if a bug of its own keeps the rows from an old bug. Such a
  // witness falls apart: one cut leaves the same failure on both builds, and another a fix.
  bool is_uncovered_by_a_fix(const Comparison& witness) {
    if (witness.evidence.build == Ending::kTimedOut) return false;
    execution::PlayOptions options = options_for(witness, Reference::Patience::kShort);
    options.checks = {.comparisons = execution::CheckSelection::kNone};
    bool has_old_part = false;
    bool has_fixed_part = false;
    shrinker_.shrink(witness.suspect.finding.steps, kSteady, [&](const cypher::Script& steps) {
      const Comparison part =
          reference_.compare(steps, build_.run(steps, options), wild_, Reference::Patience::kShort);
      has_old_part = has_old_part || (part.evidence.build == witness.evidence.build &&
                                      part.evidence.reference == witness.evidence.build);
      has_fixed_part = has_fixed_part || part.suspect.relation == Relation::kFixed;
      return has_old_part && has_fixed_part ? Step::kStop : Step::kReject;
    });
    return has_old_part && has_fixed_part;
  }

  HitRates weigh(const Comparison& seen, bool restarting = false) {
    const execution::PlayOptions options = options_for(seen, Reference::Patience::kLong);
    const auto attempt_on = [&](execution::Executor& side) -> Attempt {
      return [&, side = &side] {
        if (effort_.stop.stop_requested()) return Showing::kClean;
        if (restarting || fresh_) side->restart_if_quick();
        const bool shown = reference_.repeats(seen, side->run(seen.suspect.finding.steps, options));
        return shown ? Showing::kShown : Showing::kClean;
      };
    };
    return compare_hit_rates(attempt_on(build_), attempt_on(reference_.executor()), kMostTurns,
                             seen.evidence.build == Ending::kTimedOut ? kReferenceRunsPerHang : 2);
  }

  Suspect confirmed(const Comparison& seen) {
    build_.restart();
    reference_.executor().restart();
    const HitRates rates = weigh(seen, true);
    if (!rates.build_is_worse()) return dismissed(seen, rates);
    Suspect suspect = seen.suspect;
    suspect.finding.replays =
        rates.build.flaky() ? findings::Replays::kFlaky : findings::Replays::kAlways;
    return suspect;
  }

  // A bug that the reference shows even once is old. Anything else that does not repeat is nothing.
  static Suspect dismissed(const Comparison& seen, const HitRates& rates) {
    Suspect suspect = seen.suspect;
    suspect.finding.replays = findings::Replays::kFlaky;
    suspect.relation = rates.reference.hits > 0 ? Relation::kOld : Relation::kUnconfirmed;
    if (!seen.on_build.failure || seen.evidence.build == Ending::kTimedOut)
      suspect.relation = Relation::kNothing;
    return suspect;
  }

  Reference& reference_;
  execution::Executor& build_;
  const Effort& effort_;
  const bool wild_;
  const Shrinker shrinker_;
  bool fresh_ = false;  // each run starts new engines
};

}  // namespace

Suspect investigate_difference(const Comparison& first, Reference& reference,
                               const Effort& effort) {
  return Examination(reference, effort, first).run(first);
}

}  // namespace dinkel::triage
