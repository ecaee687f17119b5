#include "bisect/same_bug.h"

#include <gmock/gmock.h>

#include "findings/signature.h"

namespace dinkel::bisect {
namespace {

SeenFailure sighted(findings::Kind kind, const std::string& code, const std::string& message,
                    const std::vector<std::string>& frames, std::size_t step) {
  findings::Failure failure{.kind = kind, .message = message, .frames = frames};
  findings::sign(failure);
  return {failure, code, step};
}

SeenFailure crashed(const std::vector<std::string>& frames, const std::string& code = "SIGSEGV",
                    std::size_t step = 0) {
  return sighted(findings::Kind::kCrash, code, code, frames, step);
}

SeenFailure erred(const std::string& message, const std::vector<std::string>& frames = {},
                  std::size_t step = 0) {
  return sighted(findings::Kind::kInternalError, "Internal", message, frames, step);
}

TEST(SameBug, SurvivesDriftButNotAnotherFailure) {
  const SeenFailure crash = crashed({"memcpy", "list_slice", "evaluate", "run"});
  const SeenFailure error = erred("Unable to resolve the filtered alias 'x'");
  const SeenFailure thrown = erred("Unexpected slot configuration", {"a.Rows.copy", "a.Eager.run"});
  const struct {
    const char* name;
    const SeenFailure& reference;
    SeenFailure seen;
    bool same;
  } rows[] = {
      {"other callers", crash, crashed({"list_slice", "fold"}), true},
      {"other style", crash, crashed({"ListSlice", "Evaluate", "Run"}), true},
      {"new namespace", crash, crashed({"db::list_slice", "db::evaluate", "db::run"}), true},
      {"added word", crash, crashed({"list_slice_impl", "evaluate", "run"}), true},
      {"no stack", crash, crashed({}), true},
      {"no stack, other signal", crash, crashed({}, "SIGABRT"), false},
      {"sibling function", crash, crashed({"list_index", "evaluate", "run"}), false},
      {"its caller", crash, crashed({"evaluate", "run"}), false},
      {"alike, other callers", crash, crashed({"slice", "parse", "run"}), false},
      {"alike, other fault", crash, crashed({"ListSlice", "evaluate", "run"}, "SIGFPE"), false},
      {"alike, other step", crash, crashed({"ListSlice", "evaluate", "run"}, "SIGSEGV", 1), false},
      {"other kind", crash, erred("SIGSEGV", {"list_slice"}), false},
      {"other name in it", error, erred("Unable to resolve the filtered alias 'y'"), true},
      {"reworded", error, erred("Failed to resolve the filtered alias 'x'"), true},
      {"other message", error, erred("Unable to resolve the label"), false},
      {"same words, other step", error, erred(error.failure.message, {}, 1), false},
      {"renamed", thrown, erred("Unexpected slot configuration", {"a.Rows.fill", "a.Eager.run"}),
       true},
      {"same callers only", thrown, erred("Index out of bounds", {"a.Rows.get", "a.Eager.run"}),
       false},
  };
  for (const auto& row : rows) EXPECT_EQ(same_bug(row.reference, row.seen), row.same) << row.name;
}

TEST(SameBug, TellsAssertionsApartByTheirCondition) {
  const std::string start = "Assertion failed in file plan.cpp on line 10: ";
  EXPECT_FALSE(same_bug(erred(start + "is_bound"), erred(start + "is_flat")));
  EXPECT_FALSE(same_bug(erred(start + "bound"), erred(start + "flat")));
}

TEST(SameComplaint, NeedsTheSameOffender) {
  const char* type =
      "Type mismatch: expected Boolean, Integer or String but was Float (line 1, column 37 "
      "(offset: 36))";
  EXPECT_TRUE(same_complaint(type, "Type mismatch: expected Boolean or String but was Float"));
  EXPECT_FALSE(same_complaint(type, "Type mismatch: expected Boolean or String but was Integer"));
  EXPECT_FALSE(same_complaint(type, "Unknown function 'toBoolean'"));

  const char* token = "Invalid input 'AS': expected an expression, a pattern or a comment";
  EXPECT_TRUE(same_complaint(token, "Invalid input 'AS': expected whitespace"));
  EXPECT_FALSE(
      same_complaint(token, "Invalid input '{': expected an expression, a pattern or a comment"));
}

}  // namespace
}  // namespace dinkel::bisect
