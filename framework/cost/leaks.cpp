#include "cost/leaks.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "cost/slowness.h"
#include "execution/script_run.h"

namespace dinkel::cost {
namespace {

using Point = findings::Cost::Point;

// Resident memory grows by pages and arenas. So a glance at it repeats the loop for this much work
// in each stretch, and passes over less than this many bytes.
constexpr double kGlanceWork = 30;  // times the measure's least
constexpr double kLeastResidentBytes = 64e3;

// Repeats in each stretch. The first is a warm-up.
constexpr std::array kLongWatch = {10, 20, 60, 200, 600, 1200, 2400};

// An exact count shows each buffer that comes or goes, and one outweighs a small leak. So a stretch
// has the median rate of this many parts.
constexpr int kParts = 5;

// After two stretches, a watch ends early with this much memory kept or work done.
constexpr double kMostBytes = 64e6;
constexpr double kMostLoopWork = 4000;  // times the measure's least

// A cache that is full, or a table that has doubled, grows by far less in the next stretch.
constexpr double kLeastShareOfRate = 0.5;

// A leak that the reference has at a third of the rate or more is no news.
constexpr double kRatioOfRates = 3;

// The ratio to the reference at which a glance is followed up.
constexpr double kSuspectRatio = 1.6;

constexpr int kAnyLapses = -1;

// The bytes kept at the end of each stretch. Empty if the loop broke down, or if memory failed to
// grow in more than `lapses` stretches or in the last.
std::vector<Point> watch(Meter& meter, const Loop& loop, std::span<const int> plan, int lapses) {
  const Measure measure = meter.memory_measure().value();
  const double most_work = kMostLoopWork * meter.work_measure().least;
  if (!meter.load(loop.setup)) return {};
  std::vector<Point> points;
  Meter::Memory now = meter.memory();  // the first reading may itself take memory
  const Meter::Memory start = now;
  double last_rate = 0;
  for (const int repeats : plan) {
    std::vector<double> growth(measure.exact && repeats % kParts == 0 ? kParts : 1);
    const auto repeats_of_part = repeats / std::ssize(growth);
    for (double& bytes : growth) {
      for (int i = 0; i < repeats_of_part; ++i) {
        if (!meter.run(loop.body, loop.new_texts)) return {};
      }
      const Meter::Memory before = std::exchange(now, meter.memory());
      bytes = now.bytes - before.bytes;
    }
    if (now.process != start.process || now.process == 0) return {};
    if (points.empty()) {
      points.emplace_back();
      continue;
    }
    std::ranges::sort(growth);
    const double rate = growth[growth.size() / 2] / static_cast<double>(repeats_of_part);
    points.push_back({points.back().size + repeats, points.back().work + rate * repeats});
    const bool grows = rate >= std::max(measure.least, kLeastShareOfRate * last_rate);
    last_rate = rate;
    if (lapses < 0) continue;
    if (!grows && (lapses-- == 0 || points.size() == plan.size())) return {};
    const bool is_enough = points.back().work > kMostBytes || now.work - start.work > most_work;
    if (grows && points.size() > 2 && is_enough) break;
  }
  return points;
}

std::vector<Point> fresh_watch(Meter& meter, const Loop& loop, std::size_t stretches, int lapses) {
  meter.restart();
  return watch(meter, loop, std::span(kLongWatch).first(stretches), lapses);
}

// The start of the watch tells an old leak, at a fiftieth of the cost.
bool is_old(Meter& build, Meter& reference, const Loop& loop) {
  const auto own = fresh_watch(build, loop, 3, kAnyLapses);
  const auto other = fresh_watch(reference, loop, 3, kAnyLapses);
  return own.empty() || other.empty() ||
         (other[1].work * kRatioOfRates > own[1].work &&
          (other[2].work - other[1].work) * kRatioOfRates > own[2].work - own[1].work);
}

// An old leak may grow with the rows, so a reference that gives other rows is no measure.
bool answers_differ(Meter& build, Meter& reference, const Loop& loop) {
  cypher::Script script = loop.setup;
  const auto answer = [&](Meter& meter) { return meter.read(script).value_or(Reading()).answer; };
  for (const cypher::Statement& step : loop.body) {
    script.push_back(step);
    if (step.query() == nullptr) continue;
    const auto own = answer(build);
    const auto other = answer(reference);
    if (own && other && own != other && own == answer(build)) return true;
  }
  return false;
}

}  // namespace

Loop loop_of(const cypher::Script& setup, const cypher::Script& statements) {
  if (std::ranges::none_of(statements, execution::may_write)) return {setup, statements};
  Loop loop{.body = setup};
  loop.body.insert(loop.body.end(), statements.begin(), statements.end());
  loop.body.push_back({cypher::Reset{}});
  return loop;
}

Loop loop_of(const Costly& leak) {
  const cypher::Script& steps = leak.steps;
  const bool whole = std::holds_alternative<cypher::Reset>(steps.back().body);
  const auto body = whole ? steps.begin() : steps.end() - 1;
  return {{steps.begin(), body}, {body, steps.end()}, leak.failure.cost->distinct_texts};
}

bool seems_to_leak(Meter& build, Meter* reference, const Loop& loop, double least_rate) {
  const Measure measure = build.memory_measure().value();
  std::array glance = {1, 1, 1};
  if (!measure.exact) {
    if (!build.was_restarted()) build.restart();  // in an old heap, a leak first fills the holes
    if (!build.load(loop.setup)) return false;
    const double before = build.memory().work;
    if (!build.run(loop.body, loop.new_texts)) return false;
    const double repeats =
        kGlanceWork * build.work_measure().least / std::max(build.memory().work - before, 1.0);
    glance[1] = glance[2] = static_cast<int>(std::clamp(repeats, 2.0, 500.0));
  }
  const auto points = watch(build, loop, glance, 0);
  if (points.empty()) return false;
  const Point& kept = points.back();
  const double least = std::max(
      least_rate * kept.size, measure.exact ? measure.least * kept.size : 2 * kLeastResidentBytes);
  if (kept.work < least || reference == nullptr) return kept.work >= least;
  if (!measure.exact && !reference->was_restarted()) reference->restart();
  const auto others = watch(*reference, loop, glance, kAnyLapses);
  if (others.empty()) return false;
  return kept.work - kSuspectRatio * std::max(others.back().work, 0.0) >= least;
}

std::optional<Costly> confirm_leak(Meter& build, Meter* reference, const Loop& loop) {
  if (reference != nullptr &&
      (is_old(build, *reference, loop) || answers_differ(build, *reference, loop)))
    return std::nullopt;
  // In an early stretch, a small leak may not fill a page.
  std::vector<Point> points = fresh_watch(build, loop, kLongWatch.size(), 1);
  if (points.empty()) return std::nullopt;
  if (reference != nullptr) {
    const auto others = fresh_watch(*reference, loop, points.size(), kAnyLapses);
    if (others.empty() || others.back().work * kRatioOfRates > points.back().work)
      return std::nullopt;
    for (std::size_t i = 0; i < points.size(); ++i)
      points[i].other_work = std::max(others[i].work, 0.0);
  }
  cypher::Script steps = loop.setup;
  steps.insert(steps.end(), loop.body.begin(), loop.body.end());
  findings::Cost cost{.measure = build.memory_measure().value().name,
                      .compared_with = reference ? kTheReference : "",
                      .points = std::move(points),
                      .distinct_texts = loop.new_texts};
  std::string message =
      fmt::format("each repeat of {}{} keeps {:.0f} {}",
                  loop.body.size() > 1 ? "the script" : "the last statement",
                  loop.new_texts ? ", with another comment in its text," : "",
                  cost.points.back().work / cost.points.back().size, cost.measure);
  return Costly{
      std::move(steps),
      {.kind = findings::Kind::kLeak,
       .oracle = "cost",
       .signature = loop.new_texts ? "memory kept for each text" : "memory kept for each run",
       .message = std::move(message),
       .cost = std::move(cost)}};
}

}  // namespace dinkel::cost
