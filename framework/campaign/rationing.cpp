#include "campaign/rationing.h"

#include <algorithm>

#include "cypher/history.h"
#include "findings/key.h"

namespace dinkel::campaign {
namespace {

constexpr int kTimePerDuplicates = 3;
constexpr int kFrequent = 2;

// A reduction often turns a wrong graph into a wrong row.
std::string look_of(const findings::Failure& failure) {
  return failure.mismatch ? "" : findings::group_of(failure);
}

// A history holds nearly every construct somewhere, so there its last step has to be alike too.
cypher::Constructs marks_of(const cypher::Script& steps, bool by_last_step) {
  cypher::Constructs marks = cypher::without_scaffolding(cypher::constructs_of(steps));
  if (!by_last_step) return marks;
  for (const std::string& last : cypher::without_scaffolding(cypher::constructs_of({steps.back()})))
    marks.insert("last " + last);
  return marks;
}

}  // namespace

bool Rationing::skips(const findings::Finding& failure) const {
  const auto alike = duplicates_.find(look_of(failure.failure));
  if (alike == duplicates_.end() || spent_ * kTimePerDuplicates < execution::Clock::now() - start_)
    return false;
  const bool by_last_step = failure.failure.mismatch && cypher::is_history(failure.steps);
  const cypher::Constructs marks = marks_of(failure.steps, by_last_step);
  return std::ranges::any_of(alike->second, [&](const auto& bug) {
    return bug.second.hits >= kFrequent &&
           std::ranges::includes(marks, marks_of(bug.second.steps, by_last_step));
  });
}

void Rationing::count_duplicate(const findings::Finding& reduced,
                                execution::Clock::duration spent) {
  spent_ += spent;
  Duplicate& duplicate = duplicates_[look_of(reduced.failure)][marks_of(reduced.steps, false)];
  duplicate = {duplicate.hits + 1, reduced.steps};
}

}  // namespace dinkel::campaign
