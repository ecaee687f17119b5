#include "campaign/steering.h"

#include <gtest/gtest.h>

namespace dinkel::campaign {
namespace {

int admitted_of_1000(const Steering& steering, const cypher::Constructs& constructs) {
  int admitted = 0;
  for (std::uint64_t seed = 1; seed <= 1000; ++seed)
    admitted += steering.admits(constructs, seed) ? 1 : 0;
  return admitted;
}

TEST(Steering, AvoidsWhatKeepsHittingABugButNeverWholly) {
  Steering steering;
  steering.count_hit("rare", {"merge"});
  for (int i = 0; i < 500; ++i) {
    steering.count_case({"abs()", "merge", "match"});
    steering.count_hit("common", {"abs()", "match"});
  }
  EXPECT_EQ(admitted_of_1000(steering, {"abs()"}), 1000);
  EXPECT_GT(admitted_of_1000(steering, {"merge"}), 950);
  EXPECT_NEAR(admitted_of_1000(steering, {"abs()", "match"}), 150, 50);
}

}  // namespace
}  // namespace dinkel::campaign
