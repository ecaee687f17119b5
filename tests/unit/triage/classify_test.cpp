#include "triage/classify.h"

#include <gtest/gtest.h>

namespace dinkel::triage {
namespace {

using enum Ending;
using enum Relation;

struct Row {
  const char* what;
  Evidence evidence;
  Relation relation;
};

constexpr Prediction kRuns = Prediction::kRuns;

constexpr Row kRows[] = {
    {"both agree", {kRan, kRan}, kNothing},
    {"both refuse", {kRefused, kRefused}, kNothing},
    {"both are slow", {kTimedOut, kTimedOut}, kNothing},
    {"both crash", {kCrash, kCrash}, kOld},
    {"both have an internal error", {kInternalError, kInternalError, true}, kOld},
    {"the same wrong result", {kWrongResult, kWrongResult}, kOld},
    {"two wrong results", {kWrongResult, kWrongResult, true}, kBothFail},
    {"a new crash", {kCrash, kRan}, kWitness},
    {"a crash in place of an error", {kCrash, kInternalError}, kWitness},
    {"a crash in a new feature", {kCrash, kRefused}, kWitness},
    {"a new internal error", {kInternalError, kRan}, kWitness},
    {"a new wrong result", {kWrongResult, kRan, true, true}, kWitness},
    {"one answer in two dialects", {kWrongResult, kRan}, kOld},
    {"a mended quirk", {kWrongResult, kRan, true, true, {}, true}, kFixed},
    {"a mended quirk that no oracle minded", {kRan, kRan, true, false, {}, true}, kFixed},
    {"an error in place of a crash", {kInternalError, kCrash, true}, kBothFail},
    {"a reworded ordinary error", {kInternalError, kRefused}, kNothing},
    {"a bug in a new feature", {kInternalError, kRefused, true, false, kRuns}, kBothFail},
    {"a due error is gone", {kWrongResult, kRefused, true, false, Prediction::kRefuses}, kWitness},
    {"a new refusal", {kRefused, kRan, true, false, kRuns}, kWitness},
    {"an accepted refusal", {kRefused, kRan, true, false, kRuns, false, true}, kNothing},
    {"an accepted crash", {kCrash, kRan, true, false, kRuns, false, true}, kWitness},
    {"a refusal that may be due", {kRefused, kRan, true}, kChanged},
    {"a new hang", {kTimedOut, kRan, true, false, kRuns}, kWitness},
    {"a faster build", {kRan, kTimedOut, true, false, kRuns}, kNothing},
    {"another answer", {kRan, kRan, true}, kChanged},
    {"a crash is gone", {kRan, kCrash, true}, kFixed},
    {"a crash became an ordinary error", {kRefused, kCrash, true}, kFixed},
    {"a wrong result is gone", {kRan, kWrongResult, true, true}, kFixed},
    {"a groundless refusal is gone", {kRan, kRefused, true, false, kRuns}, kFixed},
    {"more is accepted", {kRan, kRefused, true}, kChanged},
};

TEST(Relate, FollowsTheTable) {
  for (const Row& row : kRows) EXPECT_EQ(relate(row.evidence), row.relation) << row.what;
}

TEST(Classify, FollowsTheTable) {
  using enum findings::Replays;
  const std::tuple<Relation, findings::Replays, bool, Status> rows[] = {
      {kWitness, kAlways, false, Status::kNew},      {kWitness, kFlaky, false, Status::kNew},
      {kWitness, kAlways, true, Status::kKnown},     {kUndecided, kAlways, false, Status::kNew},
      {kUndecided, kFlaky, false, Status::kFlaky},   {kUndecided, kFlaky, true, Status::kKnown},
      {kUnconfirmed, kFlaky, false, Status::kFlaky}, {kOld, kUnchecked, false, Status::kOld},
      {kChanged, kAlways, false, Status::kChanged},  {kFixed, kAlways, true, Status::kFixed}};
  for (const auto& [relation, replays, is_known, status] : rows) {
    EXPECT_EQ(classify(relation, replays, is_known), status) << static_cast<int>(relation);
  }
}

}  // namespace
}  // namespace dinkel::triage
