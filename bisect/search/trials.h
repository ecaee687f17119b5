#pragma once

#include <functional>

#include "bisect/search/verdict.h"

namespace dinkel::bisect {

// One run of one bug's statements on one build.
using Trial = std::function<Verdict()>;

// How often a bug showed on the build where it was first seen.
struct HitRate {
  int hits = 0;
  int runs = 0;

  bool flaky() const { return hits < runs; }

  // The clean runs in a row that make a build clean.
  int trials() const;
};

// Five runs if all hit, and otherwise up to `limit`.
HitRate measure_hit_rate(const Trial& trial, int limit);

// One hit makes a build bad. With none, another failure makes it a skip, as it may hide the bug.
Verdict repeat_trial(const Trial& trial, int trials);

}  // namespace dinkel::bisect
