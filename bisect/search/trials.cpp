#include "bisect/search/trials.h"

#include <algorithm>
#include <cmath>

namespace dinkel::bisect {
namespace {

constexpr int kSteadyRuns = 5;
constexpr int kMostTrials = 300;

// One wrong "clean" sends the whole search astray, and a run costs little beside a build.
constexpr double kAcceptedMiss = 0.001;

}  // namespace

int HitRate::trials() const {
  // Half the rate seen, as the sample is small: five hits of five still give ten trials.
  const double rate = 0.5 * std::max(hits, 1) / std::max(runs, 1);
  const double needed = std::ceil(std::log(kAcceptedMiss) / std::log1p(-rate));
  return std::min(static_cast<int>(needed), kMostTrials);
}

HitRate measure_hit_rate(const Trial& trial, int limit) {
  HitRate rate;
  int others = 0;
  while (rate.runs < limit && (rate.runs < kSteadyRuns || (rate.flaky() && others < rate.runs))) {
    const Verdict verdict = trial();
    ++rate.runs;
    rate.hits += verdict == Verdict::kSameBug ? 1 : 0;
    others += verdict == Verdict::kDifferentFailure ? 1 : 0;
  }
  return rate;
}

Verdict repeat_trial(const Trial& trial, int trials) {
  int others = 0;
  for (int run = 1; run <= trials; ++run) {
    const Verdict verdict = trial();
    if (verdict == Verdict::kSameBug) return verdict;
    others += verdict == Verdict::kClean ? 0 : 1;
    if (others == run && run == 3) break;  // it fails in another way every time
  }
  return others > 0 ? Verdict::kDifferentFailure : Verdict::kClean;
}

}  // namespace dinkel::bisect
