#include "triage/classify.h"

namespace dinkel::triage {
namespace {

bool is_bug(Ending ending) { return ending >= Ending::kWrongResult; }
bool is_error(Ending ending) {
  return ending == Ending::kRefused || ending == Ending::kInternalError;
}

Relation when_alike(const Evidence& seen) {
  if (!seen.answers_differ || is_error(seen.build))
    return is_bug(seen.build) ? Relation::kOld : Relation::kNothing;
  if (is_bug(seen.build)) return Relation::kBothFail;
  return seen.is_standard ? Relation::kFixed : Relation::kChanged;
}

Relation when_the_build_ran(const Evidence& seen) {
  switch (seen.reference) {
    case Ending::kTimedOut: return Relation::kNothing;
    case Ending::kRefused:
      return seen.interpreter == Prediction::kRuns ? Relation::kFixed : Relation::kChanged;
    case Ending::kWrongResult:
      if (seen.check_tells_apart) return Relation::kFixed;
      return seen.answers_differ ? Relation::kChanged : Relation::kNothing;
    default: return Relation::kFixed;
  }
}

// An ordinary error or a hang is a bug only where the reference and the interpreter both run.
Relation when_the_build_gave_up(const Evidence& seen) {
  const bool runs = seen.interpreter == Prediction::kRuns;
  if (seen.reference == Ending::kRan) return runs ? Relation::kWitness : Relation::kChanged;
  if (seen.reference == Ending::kWrongResult && runs) return Relation::kBothFail;
  return seen.build == Ending::kRefused && is_bug(seen.reference) ? Relation::kFixed
                                                                  : Relation::kNothing;
}

Relation when_the_build_failed(const Evidence& seen) {
  const bool error_is_due =
      seen.reference == Ending::kRefused && seen.interpreter == Prediction::kRefuses;
  if (error_is_due && seen.build == Ending::kWrongResult) return Relation::kWitness;
  if (seen.reference != Ending::kRan) return Relation::kBothFail;
  if (seen.build != Ending::kWrongResult) return Relation::kWitness;
  if (seen.is_standard) return Relation::kFixed;
  return seen.check_tells_apart ? Relation::kWitness : Relation::kOld;
}

}  // namespace

Relation relate(const Evidence& evidence) {
  if (evidence.build == evidence.reference) return when_alike(evidence);
  if (evidence.build == Ending::kCrash) return Relation::kWitness;
  const bool reworded =
      is_error(evidence.build) && is_error(evidence.reference) && !evidence.answers_differ;
  if (evidence.is_accepted || reworded) return Relation::kNothing;
  if (evidence.build == Ending::kRan) return when_the_build_ran(evidence);
  return is_bug(evidence.build) ? when_the_build_failed(evidence)
                                : when_the_build_gave_up(evidence);
}

std::string_view name_of(Relation relation) {
  switch (relation) {
    case Relation::kNothing: return "same";
    case Relation::kOld: return "old";
    case Relation::kWitness: return "witness";
    case Relation::kBothFail: return "both-fail";
    case Relation::kChanged: return "changed";
    case Relation::kFixed: return "fixed";
    case Relation::kUndecided: return "undecided";
    case Relation::kUnconfirmed: return "unconfirmed";
  }
  return {};
}

std::string_view name_of(Status status) {
  switch (status) {
    case Status::kNew: return "new";
    case Status::kChanged: return "changed";
    case Status::kFixed: return "fixed";
    case Status::kFlaky: return "flaky";
    case Status::kKnown: return "known";
    case Status::kOld: return "old";
  }
  return {};
}

Status classify(Relation relation, findings::Replays replays, bool is_known) {
  if (relation == Relation::kOld) return Status::kOld;
  if (relation == Relation::kChanged) return Status::kChanged;
  if (relation == Relation::kFixed) return Status::kFixed;
  if (is_known) return Status::kKnown;
  const bool unsteady = relation == Relation::kUndecided && replays == findings::Replays::kFlaky;
  return unsteady || relation == Relation::kUnconfirmed ? Status::kFlaky : Status::kNew;
}

}  // namespace dinkel::triage
