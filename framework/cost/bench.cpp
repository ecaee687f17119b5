#include "cost/bench.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "cost/leaks.h"
#include "cost/slowness.h"
#include "cost/spellings.h"
#include "cypher/history.h"
#include "cypher/parser.h"
#include "cypher/printer.h"
#include "execution/script_run.h"
#include "reduce/reducer.h"
#include "support/text.h"

namespace dinkel::cost {
namespace {

using cypher::Script;
using cypher::Statement;
using findings::Kind;

// The ratios at which a first reading is looked into.
constexpr double kSuspectToReference = 1.7;
constexpr double kSuspectToPeer = 2.5;
constexpr double kSuspectGrowth = 1.7;  // beyond the allowed, on a graph three times the size

// A statement that takes less, in the measure's least, is tried on a larger graph.
constexpr double kLeastWorkForPeers = 4;

// Builds that differ by less overall count as equally fast.
constexpr double kLeastOverallRatio = 1.5;
constexpr int kYardstickTurns = 3;

// One cause shows in many shapes, and each costs seconds to confirm.
constexpr std::size_t kMostChangesPerWorkload = 2;

// Fewer rows keep less memory, but what keeps far less is another leak, or a cache.
constexpr double kMostShrinkOfLeak = 30;

constexpr std::size_t kStatementsOfScript = 4;
constexpr const char* kEqualStatement = "an equal statement";

// Leaks need no large graph, and every range has a least length.
Script smallest(Script script) { return scaled(std::move(script), 0); }

double best_work(Meter& meter, const Script& script, int turns) {
  const auto point = compare(meter, script, growth_rival(1), turns);
  return point ? point->work : 0;
}

double yardstick_work(Meter& meter, const cypher::Dialect& dialect) {
  const Workload workload = yardstick(dialect);
  double total = 0;
  for (const Shape& shape : workload.shapes)
    total +=
        best_work(meter, followed_by(workload.setup, shape.spellings.front()), kYardstickTurns);
  return total;
}

// The script's work in yardsticks, or 0 if it fails. A loaded machine's speed drifts by half within
// seconds, so this is the median of several rounds.
double relative_work(Meter& meter, const Script& script, const cypher::Dialect& dialect) {
  std::array<double, 3> rounds{};
  for (double& round : rounds)
    round = best_work(meter, script, 2) / std::max(yardstick_work(meter, dialect), 1.0);
  std::ranges::sort(rounds);
  return rounds[1];
}

Script parsed_steps(const std::vector<std::string>& texts) {
  Script steps;
  for (const std::string& text : texts) steps.push_back(cypher::parse_step(text));
  return steps;
}

std::size_t length_of(const Script& script) { return join(cypher::written(script), "").size(); }

Script respelled(Script script, const Respelling& respelling) {
  respelling.apply(script);
  return script;
}

// What a finding without a reference was held against. A named shape may grow only linearly.
Rival own_rival(Meter& build, const Script& script, const findings::Failure& failure) {
  const findings::Cost& cost = *failure.cost;
  if (cost.other_steps.empty()) return growth_rival(failure.vague ? degree_of(script.back()) : 1);
  return script_rival(cost.compared_with, build.without_statistics(parsed_steps(cost.other_steps)));
}

}  // namespace

Bench::Bench(engine::Engine& build, engine::Engine* reference, cypher::Dialect dialect,
             engine::Duration deadline, const std::function<void()>& pulse)
    : build_(build, deadline, pulse), dialect_(std::move(dialect)) {
  if (reference != nullptr) reference_.emplace(*reference, deadline, pulse);
}

bool Bench::can_measure() {
  build_.forget_graph();
  if (!build_.is_possible()) return false;
  if (!reference_) return true;
  reference_->forget_graph();
  return reference_->is_possible() && reference_->work_measure().name == build_.work_measure().name;
}

std::string Bench::measures() {
  if (!can_measure()) return "Cost cannot be measured on an engine that Dinkel did not start.";
  const std::optional<Measure> memory = build_.memory_measure();
  return fmt::format("Work is measured in {}, and memory {}.", build_.work_measure().name,
                     memory ? "in " + memory->name : "cannot be measured");
}

double Bench::overall_ratio() {
  if (overall_ratio_) return *overall_ratio_;
  const Workload workload = yardstick(dialect_);
  std::vector<double> ratios;
  for (const Shape& shape : workload.shapes) {
    const auto point = compare(build_, followed_by(workload.setup, shape.spellings.front()),
                               reference_rival(*reference_, 1), kYardstickTurns);
    if (point && point->other_work > 0) ratios.push_back(point->work / point->other_work);
  }
  std::ranges::sort(ratios);
  const double median = ratios.empty() ? 1 : ratios[ratios.size() / 2];
  return overall_ratio_.emplace(median < kLeastOverallRatio ? 1 : median);
}

void Bench::add_yardstick(Costly& costly) {
  findings::Cost& cost = *costly.failure.cost;
  if (costly.failure.kind != Kind::kSlow || cost.compared_with != kTheReference) return;
  const double relative = relative_work(build_, build_.without_statistics(costly.steps), dialect_);
  if (relative > 0) cost.yardstick = std::round(cost.points.back().work / relative);
}

// A shape's name tells slow statements apart. Leaks differ by the constructs that they need, since
// one shows in many shapes. So do the findings of a user's script.
void Bench::keep(std::optional<Costly> costly, const Shape& shape, std::vector<Costly>& found) {
  if (!costly) return;
  findings::Failure& failure = costly->failure;
  failure.vague = shape.name.empty() || failure.kind == Kind::kLeak;
  if (!failure.vague) failure.signature = shape.name + ": " + failure.signature;
  if (!shape.name.empty()) given_.emplace(failure.kind, shape.name);
  add_yardstick(*costly);
  found.push_back(std::move(*costly));
}

void Bench::find_slower_than_reference(const Workload& workload, std::vector<Costly>& found) {
  const Measure measure = build_.work_measure();
  const auto stands_out = [&](const Script& script, bool reuse) {
    const std::optional<Reading> reading = build_.read(script, reuse);
    const std::optional<Reading> other = reading ? reference_->read(script, reuse) : std::nullopt;
    return other &&
           is_suspect(*reading, *other, kSuspectToReference * overall_ratio_.value_or(1), measure);
  };
  // Work in the background can swell one reading of the reference, and must not clear a suspect.
  const auto still_stands_out = [&](const Script& script, bool reuse) {
    for (int turn = 0; turn < 2; ++turn) {
      if (stands_out(script, reuse)) return true;
    }
    return false;
  };
  // Writes come last and share one graph, which saves loading it for each.
  std::vector<std::pair<const Shape*, Script>> suspects;
  for (const bool writing : {false, true}) {
    for (const Shape& shape : workload.shapes) {
      for (const Statement& statement : shape.spellings) {
        if (execution::may_write(statement) != writing) continue;
        Script script = followed_by(workload.setup, statement);
        const bool is_users = shape.name.empty();  // worth more than a glance
        if (is_users || (stands_out(script, true) && (writing || still_stands_out(script, true))))
          suspects.emplace_back(&shape, std::move(script));
      }
    }
  }
  for (const auto& [shape, script] : suspects) {
    if (found.size() == kMostChangesPerWorkload) return;
    if (given_.contains({Kind::kSlow, shape->name}) || !still_stands_out(script, false)) continue;
    const Rival rival = reference_rival(*reference_, overall_ratio());
    if (still_stands_out(script, false)) keep(confirm_slow(build_, script, rival), *shape, found);
  }
}

std::optional<Costly> Bench::slower_than_peers(const Script& setup, const Shape& shape,
                                               const Statement& statement) {
  const Measure measure = build_.work_measure();
  Script script = followed_by(setup, statement);
  std::optional<Reading> reading = build_.read(script);
  const auto is_slight = [&] {
    return reading && reading->answer && reading->work < kLeastWorkForPeers * measure.least;
  };
  const double factor = is_slight() ? 4 : 1;
  if (factor > 1) reading = build_.read(script = scaled(std::move(script), factor));
  if (!reading || is_slight()) return std::nullopt;
  std::vector<Rival> rivals;
  for (const Statement& other : shape.spellings)
    rivals.push_back(script_rival(kEqualStatement, scaled(followed_by(setup, other), factor)));
  for (const Respelling& respelling : respellings())
    rivals.push_back(script_rival(respelling.name, respelled(script, respelling)));
  for (const Rival& rival : rivals) {
    if (rival.script == script) continue;
    const std::optional<Reading> other = build_.read(rival.script);
    if (!other || !is_suspect(*reading, *other, kSuspectToPeer, measure)) continue;
    if (auto costly = confirm_slow(build_, script, rival)) return costly;
  }
  if (shape.degree == 0 || size_of(script) == 0) return std::nullopt;
  const std::optional<Reading> larger = reading->answer ? build_.read(scaled(script, 3)) : reading;
  const double allowed = reading->work * std::pow(3, shape.degree);
  if (!larger || (larger->answer && larger->work < kSuspectGrowth * allowed)) return std::nullopt;
  return confirm_slow(build_, script, growth_rival(shape.degree));
}

void Bench::find_leaks(const Workload& workload, std::vector<Costly>& found) {
  if (!build_.memory_measure() || (reference_ && !reference_->memory_measure())) return;
  const auto leak_in = [&](Loop loop) -> std::optional<Costly> {
    if (!seems_to_leak(build_, reference(), loop)) return std::nullopt;
    loop.new_texts = false;
    loop.new_texts = !seems_to_leak(build_, reference(), loop);
    return confirm_leak(build_, reference(), loop);
  };
  // Resident memory says little of so many graphs.
  if (!workload.sequence.empty() && build_.memory_measure()->exact)
    keep(leak_in(loop_of({}, smallest(workload.sequence))), {}, found);
  const Script setup = smallest(workload.setup);
  for (const bool writing : {false, true}) {
    if (writing && !workload.repeats_writes) return;
    Script all;
    std::vector<const Shape*> shapes;
    for (const Shape& shape : workload.shapes) {
      for (const Statement& statement : smallest(shape.spellings)) {
        if (execution::may_write(statement) != writing ||
            given_.contains({Kind::kLeak, shape.name}))
          continue;
        all.push_back(statement);
        shapes.push_back(&shape);
      }
    }
    if (all.empty() || (all.size() > 1 && !seems_to_leak(build_, reference(), loop_of(setup, all))))
      continue;
    for (std::size_t i = 0; i < all.size(); ++i) {
      std::optional<Costly> leak = leak_in(loop_of(setup, {all[i]}));
      if (!leak) continue;
      return keep(std::move(leak), *shapes[i], found);  // the rest most often share its cause
    }
  }
}

std::vector<Costly> Bench::check(const Workload& workload) {
  std::vector<Costly> found;
  if (!can_measure()) return found;
  if (reference_) {
    find_slower_than_reference(workload, found);
  } else {
    for (const Shape& shape : workload.shapes) {
      for (const Statement& statement : shape.spellings) {
        const auto text = cypher::written(smallest(followed_by(workload.setup, statement)));
        if (!given_.contains({Kind::kSlow, shape.name}) &&
            (shape.name.empty() || examined_.insert(text).second))
          keep(slower_than_peers(workload.setup, shape, statement), shape, found);
      }
    }
  }
  find_leaks(workload, found);
  return found;
}

std::vector<Costly> Bench::check(const Script& script) {
  if (cypher::is_history(script) || !can_measure()) return {};
  std::size_t left = kStatementsOfScript;
  for (auto step = script.end(); step != script.begin() && left > 0;) {
    const auto* text = std::get_if<cypher::Verbatim>(&(--step)->body);
    if ((!step->query() && !text) || build_.without_statistics({*step}).empty()) continue;
    --left;
    Workload workload{.shapes = {{.spellings = {*step}, .degree = degree_of(*step)}}};
    std::copy_if(script.begin(), step, std::back_inserter(workload.setup), execution::may_write);
    workload.setup = build_.without_statistics(std::move(workload.setup));
    std::vector<Costly> found = check(workload);
    if (found.empty()) continue;
    found.resize(1);
    found.front().step = static_cast<std::size_t>(step - script.begin());
    return found;
  }
  return {};
}

Costly Bench::reduced(const Costly& found, std::chrono::milliseconds budget) {
  if (!can_measure()) return found;
  const findings::Failure& failure = found.failure;
  const findings::Cost& cost = *failure.cost;
  const Script script = build_.without_statistics(found.steps);
  const findings::Cost::Point& last = cost.points.back();
  const reduce::Options options{.budget = budget};
  std::optional<Costly> result;
  if (failure.kind == Kind::kLeak) {
    const auto leaks = [&](const Script& steps) {
      const Loop loop = loop_of({steps, failure});
      return (loop.body.size() > 1 || !execution::may_write(loop.body.front())) &&
             seems_to_leak(build_, reference(), loop, last.work / last.size / kMostShrinkOfLeak);
    };
    const Script best = reduce::reduce(script, dialect_, leaks, options).script;
    if (best != script) result = confirm_leak(build_, reference(), loop_of({best, failure}));
  } else {
    const Rival rival = cost.compared_with == kTheReference && reference_
                            ? reference_rival(*reference_, overall_ratio())
                            : own_rival(build_, script, failure);
    const auto respelling = std::ranges::find(respellings(), rival.name, &Respelling::name);
    const bool respells = respelling != respellings().end();
    const auto rival_of = [&](const Script& steps) {
      Rival other = rival;
      if (rival.script.empty()) return other;
      other.script = respells ? respelled(steps, *respelling)
                              : followed_by({steps.begin(), steps.end() - 1}, rival.script.back());
      return other;
    };
    const std::optional<Reading> original = build_.read(script);
    const auto stays_slow = [&](const Script& steps) {
      // confirm_slow() chooses the size, and scales only ranges.
      if (size_of(steps) != size_of(script) || length_of(steps) > length_of(script)) return false;
      if (execution::may_write(steps.back()) != execution::may_write(script.back())) return false;
      // Only of this very statement do we know the equals and the growth.
      const bool is_fixed = !respells && rival.reference == nullptr;
      if (is_fixed && steps.back() != script.back()) return false;
      const auto point = compare(build_, steps, rival_of(steps), 1);
      if (!point || point->work < last.work / 2) return false;
      if (rival.degree == 0 && point->work < rival.ratio * point->other_work) return false;
      const std::optional<Reading> reading = is_fixed ? build_.read(steps) : original;
      return reading && original && reading->answer == original->answer;
    };
    const Script best = reduce::reduce(script, dialect_, stays_slow, options).script;
    if (best != script) result = confirm_slow(build_, best, rival_of(best));
  }
  if (!result) return found;
  result->failure.signature = failure.signature;
  result->failure.vague = failure.vague;
  add_yardstick(*result);
  return *result;
}

std::optional<bool> Bench::shows(const Script& steps, const findings::Failure& failure) {
  build_.forget_graph();
  if (!failure.cost || failure.cost->points.empty() || !build_.is_possible()) return std::nullopt;
  const findings::Cost& cost = *failure.cost;
  const findings::Cost::Point& last = cost.points.back();
  const Script script = build_.without_statistics(steps);
  // Halfway between both sides, as ratios go.
  const double between = std::sqrt(last.work * std::max(last.other_work, 1.0));
  if (failure.kind == Kind::kLeak) {
    if (!build_.memory_measure()) return std::nullopt;
    const std::optional<Costly> leak = confirm_leak(build_, nullptr, loop_of({script, failure}));
    if (!leak) return false;
    const findings::Cost::Point& now = leak->failure.cost->points.back();
    // A leak that is far smaller is another one.
    return now.work / now.size >= std::max(between, last.work / 3) / last.size;
  }
  if (cost.compared_with == kTheReference) {
    // The reference is long gone, so both sides are set against the same plain statements.
    if (cost.yardstick <= 0) return std::nullopt;
    return relative_work(build_, script, dialect_) >= between / cost.yardstick;
  }
  Rival rival = own_rival(build_, script, failure);
  rival.ratio /= 2;  // or a finding just over the limit would come and go
  return confirm_slow(build_, script, rival).has_value();
}

}  // namespace dinkel::cost
