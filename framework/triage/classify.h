#pragma once

// What is red, as pure functions of what was seen. No name, offset or wording comes into them.

#include <string_view>

#include "findings/finding.h"

namespace dinkel::triage {

// How one build ends a script, at the first step where the two builds part.
enum class Ending { kRan, kRefused, kTimedOut, kWrongResult, kInternalError, kCrash };

// What the reference interpreter makes of that step.
enum class Prediction { kUnknown, kRuns, kRefuses };

struct Evidence {
  Ending build = Ending::kRan;
  Ending reference = Ending::kRan;
  bool answers_differ = false;     // in what Cypher determines; two errors in more than wording
  bool check_tells_apart = false;  // the check that faults one build's result passes the other's
  Prediction interpreter = Prediction::kUnknown;
  bool is_standard = false;  // the build gives the standard's answer in place of a documented quirk
  bool is_accepted = false;  // a rule in dinkel.yaml calls the build's error ordinary
};

// What a script says of the build, given the reference.
enum class Relation {
  kNothing,      // neither has a bug, and they agree
  kOld,          // both have the bug
  kWitness,      // only the build has it
  kBothFail,     // in different ways: the reference's failure has to be cut away
  kChanged,      // they differ, and nobody knows which is right
  kFixed,        // the build is right, and the reference is not
  kUndecided,    // there is no reference, or it refuses the script: the list decides
  kUnconfirmed,  // it looked like a witness, but too seldom to blame the build
};
std::string_view name_of(Relation relation);
Relation relate(const Evidence& evidence);

// In the order of reports.
enum class Status { kNew, kChanged, kFixed, kFlaky, kKnown, kOld };
std::string_view name_of(Status status);

// `is_known`: an open bug has its key. Beside a witness, only one that the reference lacks counts.
Status classify(Relation relation, findings::Replays replays, bool is_known);

}  // namespace dinkel::triage
