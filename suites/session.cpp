#include "suites/session.h"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <random>

#include "app/target.h"
#include "cypher/printer.h"
#include "report/text.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::suites {
namespace {

constexpr std::uint64_t kUsualCases = 500;
constexpr std::uint64_t kMaxCases = 1'000'000;  // each is a GoogleTest test

const std::vector<std::string> kFlags = {"--engine", "--artifact",      "--config",
                                         "--seed",   "--cases",         "--shard",
                                         "--out",    "--profile",       "--regressions",
                                         "--time",   "--timeout-scale", "--only-recorded-version"};

using Flags = std::map<std::string, std::string>;

Flags read_flags(const std::vector<std::string>& words) {
  Flags flags;
  for (const std::string& word : words) {
    const std::string name = word.substr(0, word.find('='));
    if (std::ranges::find(kFlags, name) == kFlags.end()) {
      throw InputError("unexpected '" + name + "'" + suggestion(name, kFlags));
    }
    flags[name] = name == word ? "yes" : word.substr(name.size() + 1);
  }
  if (const auto seed = environment_variable("DINKEL_SEED")) flags["--seed"] = *seed;
  if (const auto time = environment_variable("DINKEL_TIME")) flags["--time"] = *time;
  return flags;
}

template <class Number>
Number number_in(const std::string& text, std::string_view what, Number least, Number most) {
  Number number{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || stop != text.data() + text.size() ||
      !(number >= least && number <= most)) {
    throw InputError(fmt::format("{}: expected {} to {}, not '{}'", what, least, most, text));
  }
  return number;
}

// A suite's size and seeds are its own, whatever dinkel.yaml says of campaigns.
Config config_from(Flags& flags) {
  Config config = load_config(flags["--config"]);
  config.seed = 1;
  config.cases = kUsualCases;
  config.time.reset();
  config.jobs = 1;
  config.out = flags["--out"];
  for (const auto& [name, value] : flags) {
    if (value.empty()) continue;
    if (name == "--engine") config.engine = value;
    if (name == "--profile") config.profile = value;
    if (name == "--regressions") config.regressions = value;
    if (name == "--artifact") config.artifact = value;
    if (name == "--cases") config.cases = number_in<std::uint64_t>(value, name, 1, kMaxCases);
    if (name == "--time") config.time = parse_duration(value);
    if (name == "--timeout-scale") config.timeout_scale = number_in(value, name, 0.01, 1000.0);
    if (name != "--seed") continue;
    config.seed = value == "random" ? std::uint64_t{std::random_device()()} << 16
                                    : number_in<std::uint64_t>(value, "the seed", 0, INT64_MAX);
  }
  if (config.time) config.cases.reset();
  return config;
}

}  // namespace

void report(const std::string& text) { fmt::print("{}\n", report::as_log_text(text)); }

Session& Session::current() {
  static Session session;
  return session;
}

void Session::configure(const std::vector<std::string>& words) {
  if (words.empty() || (words.front() != "fuzz" && words.front() != "regression")) {
    throw InputError(
        "usage: dinkel-suite fuzz|regression [--FLAG=VALUE...] [--gtest_...]\nflags: " +
        join(kFlags, " "));
  }
  mode_ = words.front() == "fuzz" ? Mode::kFuzz : Mode::kRegression;
  Flags flags = read_flags({words.begin() + 1, words.end()});
  target_ = app::target_of(config_from(flags));
  if (!flags["--shard"].empty()) shard_ = campaign::parse_shard(flags["--shard"]);
  only_recorded_version_ = !flags["--only-recorded-version"].empty();
  for (const char* name : {"--engine", "--artifact", "--config", "--timeout-scale"}) {
    if (!flags[name].empty())
      replay_flags_ += fmt::format(" {} {}", name, shell_quote(flags[name]));
  }
  if (target_.config.out.empty()) target_.config.out = "dinkel-out/suite-" + target_.spec.name;
  if (mode_ == Mode::kRegression && !fs::is_directory(config().regressions_folder())) {
    throw InputError("'" + config().regressions_folder().string() + "' is not a folder");
  }
}

void Session::start() {
  if (mode_ == Mode::kFuzz) {
    campaign_ = std::make_unique<campaign::Campaign>(
        target_, campaign::Campaign::Options{.shard = shard_, .gating = true, .on_note = report});
  } else {
    executor_ = std::make_unique<execution::Executor>(target_);
  }
  const std::string& version = executor_ ? executor_->version() : campaign_->executor().version();
  report(fmt::format("{} {}", target_.spec.name, version));
  if (!only_recorded_version_) return;
  const auto recorded =
      campaign::read_regressions(config().regressions_folder(), target_.spec.name);
  lenient_ = !recorded.empty() && std::ranges::none_of(recorded, [&](const auto& regression) {
    return regression.finding.engine_version == version;
  });
  if (lenient_) report("The known bugs are those of another version: findings fail no test.");
}

void Session::stop() {
  campaign_.reset();
  executor_.reset();
}

std::vector<std::uint64_t> Session::seeds() const {
  std::vector<std::uint64_t> seeds;
  if (mode_ != Mode::kFuzz || config().time) return seeds;
  const campaign::Run run{.seed = config().seed, .shard = shard_};
  for (std::uint64_t number = 0; number < campaign::cases_in(shard_, *config().cases); ++number) {
    seeds.push_back(run.seed_of(number));
  }
  return seeds;
}

std::uint64_t Session::number_of(std::uint64_t seed) const {
  return (seed - config().seed) / shard_.count;
}

std::vector<std::string> Session::times() const {
  if (mode_ != Mode::kFuzz || !config().time) return {};
  return {fmt::format("from_seed_{}_for_{}s", config().seed, config().time->count() / 1000)};
}

std::vector<std::string> Session::regression_files() const {
  if (mode_ != Mode::kRegression) return {};
  const auto files = campaign::regression_files(config().regressions_folder(), target_.spec.name);
  return {files.begin(), files.end()};
}

void Session::complain(const std::string& text) const {
  if (lenient_) {
    report(text);
  } else {
    ADD_FAILURE() << report::as_log_text(text);
  }
}

std::string Session::describe(const findings::Finding& finding, const fs::path& path) const {
  const auto& mismatch = finding.failure.mismatch;
  const std::string answer =
      mismatch ? mismatch->actual + " instead of " + mismatch->expected : finding.failure.message;
  return fmt::format("{}: {}\n    {}\n  engine: {}\n  replay: dinkel run {}{}",
                     name_of(finding.failure.kind), finding.failure.signature,
                     join(cypher::print(finding.steps), ";\n    "),
                     replace_all(abbreviate(answer, 400), "\n", " "),
                     shell_quote(fs::absolute(path).string()), replay_flags_);
}

}  // namespace dinkel::suites
