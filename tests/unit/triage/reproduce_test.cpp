#include "triage/reproduce.h"

#include <gtest/gtest.h>

#include <random>
#include <string>

namespace dinkel::triage {
namespace {

Attempt one_in(unsigned runs, std::mt19937& random) {
  return [runs, &random] {
    return runs != 0 && random() % runs == 0 ? Showing::kShown : Showing::kClean;
  };
}

TEST(Attempts, CombineIntoOneShowing) {
  const auto of = [](std::string_view runs) {
    std::size_t next = 0;
    return repeat_until_shown(
        [&] { return static_cast<Showing>(std::string("B.x").find(runs.at(next++))); },
        static_cast<int>(runs.size()));
  };
  EXPECT_EQ(of("...."), Showing::kClean);
  EXPECT_EQ(of(".x.B"), Showing::kShown);
  EXPECT_EQ(of(".x.."), Showing::kOtherFailure);
  EXPECT_EQ(of("xxx."), Showing::kOtherFailure);
}

TEST(TwoHitRates, ConvictASteadyBugInSixRuns) {
  std::mt19937 random(1);
  const HitRates rates = compare_hit_rates(one_in(1, random), one_in(0, random), 300);
  EXPECT_TRUE(rates.build_is_worse());
  EXPECT_EQ(rates.build.runs, 6);
}

TEST(TwoHitRates, ConvictABuildThatFailsFarMoreOften) {
  std::mt19937 random(1);
  int convicted = 0;
  for (int round = 0; round < 50; ++round) {
    convicted +=
        compare_hit_rates(one_in(10, random), one_in(0, random), 300).build_is_worse() ? 1 : 0;
    convicted +=
        compare_hit_rates(one_in(1, random), one_in(20, random), 300).build_is_worse() ? 1 : 0;
  }
  EXPECT_GE(convicted, 90);
}

TEST(TwoHitRates, SpareABuildThatFailsAsOften) {
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    const unsigned runs = 1 + round % 20;
    EXPECT_FALSE(
        compare_hit_rates(one_in(runs, random), one_in(runs, random), 300).build_is_worse());
  }
}

}  // namespace
}  // namespace dinkel::triage
