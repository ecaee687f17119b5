#include "config/config.h"

#include <re2/re2.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "support/error.h"
#include "support/text.h"
#include "support/yaml.h"

namespace dinkel {
namespace {

constexpr int kConfigFormat = 1;

// Calls `parse` on the value's text, and adds file and line to its complaint.
template <class Parse>
auto parsed(const Yaml& value, Parse parse) {
  const std::string& text = value.text();
  try {
    return parse(text);
  } catch (const InputError& error) {
    value.fail(value.key() + ": " + error.what());
  }
}

std::uint64_t count_up_to(const Yaml& value, std::uint64_t most) {
  if (value.natural() < 1 || value.natural() > most) {
    value.fail(value.key() + ": expected 1 to " + std::to_string(most));
  }
  return value.natural();
}

std::string read_pattern(const Yaml* value) {
  if (value == nullptr) return "";
  const RE2 pattern(value->text(), RE2::Quiet);
  if (!pattern.ok()) value->fail(value->key() + ": not a regular expression: " + pattern.error());
  return value->text();
}

engine::ErrorRule read_error_rule(const Yaml& entry) {
  entry.allow_only({"name", "meaning", "code", "message", "reason"});
  engine::ErrorRule rule{.name = entry.at("name").text(),
                         .code = read_pattern(entry.find("code")),
                         .message = read_pattern(entry.find("message")),
                         .reason = entry.at("reason").text()};
  if (const Yaml* meaning = entry.find("meaning")) {
    rule.meaning = static_cast<engine::ErrorRule::Meaning>(
        meaning->choice({"syntax", "scope", "type", "value", "unsupported", "internal"}));
  }
  if (rule.code.empty() && rule.message.empty()) {
    entry.fail("a rule needs a 'code' or a 'message', or it would match every error");
  }
  return rule;
}

template <class Enum>
void read_switches(const Yaml* map, cypher::EnumSet<Enum>& on, cypher::EnumSet<Enum>& off) {
  if (map == nullptr) return;
  std::vector<std::string> names;
  for (const Enum member : cypher::EnumSet<Enum>::all().members()) {
    names.emplace_back(name_of(member));
  }
  map->allow_only(names);
  for (const Yaml& entry : map->entries()) {
    (entry.boolean() ? on : off).set(*cypher::EnumSet<Enum>::named(entry.key()));
  }
}

std::vector<cypher::Function> read_functions(const Yaml& list) {
  std::vector<cypher::Function> functions;
  for (const Yaml& name : list.items()) {
    try {
      const auto overloads = cypher::standard_functions(name.text());
      functions.insert(functions.end(), overloads.begin(), overloads.end());
    } catch (const std::logic_error&) {
      name.fail("Dinkel's table has no function '" + name.text() + "'");
    }
  }
  return functions;
}

DialectChanges read_dialect(const Yaml& section) {
  section.allow_only({"features", "traits", "functions", "without_functions"});
  DialectChanges changes;
  read_switches(section.find("features"), changes.features_on, changes.features_off);
  read_switches(section.find("traits"), changes.traits_on, changes.traits_off);
  if (const Yaml* list = section.find("functions")) changes.functions = read_functions(*list);
  if (const Yaml* list = section.find("without_functions")) {
    changes.without_functions = list->texts();
  }
  return changes;
}

BuildRule read_build_rule(const Yaml& entry) {
  entry.allow_only({"command", "system", "options", "from", "to"});
  BuildRule rule{entry.text_at("command"), entry.text_at("from"), entry.text_at("to")};
  if (const Yaml* system = entry.find("system")) {
    rule.system = kBuildSystems.at(system->choice({kBuildSystems.begin(), kBuildSystems.end()}));
  }
  if (const Yaml* options = entry.find("options")) rule.options = options->texts();
  if (rule.command.empty() == (rule.system.empty() && rule.options.empty())) {
    entry.fail("a build needs either a 'command', or a 'system' or 'options'");
  }
  return rule;
}

BisectConfig read_bisect(const Yaml& section) {
  section.allow_only({"builds", "timeout", "cache_size"});
  BisectConfig bisect;
  if (const Yaml* builds = section.find("builds")) {
    for (const Yaml& entry : builds->items()) bisect.builds.push_back(read_build_rule(entry));
  }
  if (const Yaml* value = section.find("timeout")) bisect.timeout = parsed(*value, parse_duration);
  if (const Yaml* size = section.find("cache_size")) bisect.cache_bytes = parsed(*size, parse_size);
  return bisect;
}

void read_generator(const Yaml& section, Config& config) {
  section.allow_only({"continue_probability", "max_clauses"});
  if (const Yaml* value = section.find("continue_probability")) {
    if (value->number() < 0 || value->number() > 1) value->fail("expected a number from 0 to 1");
    config.continue_probability = value->number();
  }
  if (const Yaml* value = section.find("max_clauses")) {
    config.max_clauses = static_cast<int>(count_up_to(*value, 10'000));
  }
}

}  // namespace

cypher::Dialect DialectChanges::applied_to(cypher::Dialect dialect) const {
  dialect.features = (dialect.features | features_on) - features_off;
  dialect.traits = (dialect.traits | traits_on) - traits_off;
  dialect.opt_in.added = dialect.opt_in.added - features_off;
  dialect.opt_in.lifted = dialect.opt_in.lifted - traits_on;
  if (semantics) dialect.semantics = *semantics;
  if (functions) {
    dialect.functions = *functions;
    dialect.opt_in.functions.clear();
  }
  for (const std::string& name : without_functions) {
    const auto is_named = [&](const cypher::Function& function) {
      return equal_ignoring_case(function.name, name);
    };
    std::erase_if(dialect.functions, is_named);
    std::erase_if(dialect.opt_in.functions, is_named);
  }
  // An engine's own statements call functions by name, and count on having them all.
  if (functions || !without_functions.empty()) {
    dialect.specialities.operators.clear();
    dialect.specialities.outlines.clear();
  }
  return dialect;
}

std::vector<engine::ErrorRule> Config::rules_for(const engine::Driver& driver) const {
  using Meaning = engine::ErrorRule::Meaning;
  std::vector<engine::ErrorRule> rules = error_rules;
  // The user's own rule documents a limit, so it needs no cause in the statement's values.
  for (engine::ErrorRule& rule : rules) {
    if (rule.meaning == Meaning::kValue) rule.meaning = Meaning::kUnsupported;
  }
  for (engine::ErrorRule& rule : driver.error_rules()) rules.push_back(std::move(rule));
  return rules;
}

fs::path Config::regressions_folder() const {
  const fs::path usual = "suites/regressions";
  std::error_code ignored;
  return regressions.empty() && fs::is_directory(usual, ignored) ? usual : regressions;
}

Config parse_config(const std::string& text, const fs::path& path) {
  const Yaml file = Yaml::parse(text, path.string());
  file.require_format(kConfigFormat);
  file.allow_only({"format", "engine", "artifact", "url", "timeout_scale", "seed", "cases", "time",
                   "jobs", "profile", "oracles", "out", "regressions", "corpus", "generator",
                   "error_rules", "dialect", "bisect"});
  const auto path_at = [&](std::string_view key) {
    const std::string given = file.text_at(key);
    return given.empty() ? fs::path() : path.parent_path() / given;
  };
  Config config{.engine = file.text_at("engine"),
                .artifact = path_at("artifact"),
                .url = file.text_at("url"),
                .out = path_at("out"),
                .regressions = path_at("regressions"),
                .corpus = path_at("corpus")};
  if (const Yaml* value = file.find("timeout_scale")) {
    config.timeout_scale = value->number();
    if (config.timeout_scale < 0.01 || config.timeout_scale > 1000) {
      value->fail("timeout_scale: expected 0.01 to 1000");
    }
  }
  if (const Yaml* value = file.find("seed")) config.seed = value->natural();
  if (const Yaml* value = file.find("cases")) config.cases = count_up_to(*value, INT64_MAX);
  if (const Yaml* value = file.find("time")) config.time = parsed(*value, parse_duration);
  if (const Yaml* value = file.find("jobs")) {
    config.jobs = static_cast<int>(count_up_to(*value, kMaxJobs));
  }
  if (const Yaml* value = file.find("profile")) config.profile = value->text();
  if (const Yaml* value = file.find("oracles")) config.oracles = value->texts();
  if (const Yaml* section = file.find("generator")) read_generator(*section, config);
  if (const Yaml* rules = file.find("error_rules")) {
    for (const Yaml& rule : rules->items()) config.error_rules.push_back(read_error_rule(rule));
  }
  if (const Yaml* section = file.find("dialect")) config.dialect = read_dialect(*section);
  if (const Yaml* section = file.find("bisect")) config.bisect = read_bisect(*section);
  return config;
}

Config load_config(const fs::path& path) {
  const fs::path file = path.empty() ? "dinkel.yaml" : path;
  if (std::error_code ignored; path.empty() && !fs::exists(file, ignored)) return {};
  return parse_config(read_file(file, std::size_t{1} << 20), file);
}

std::chrono::milliseconds parse_duration(std::string_view text) {
  static const RE2 kPart(R"((\d+(?:\.\d+)?) *([a-z]+|$) *)");
  static const std::map<std::string, double> kUnits = {
      {"ms", 1}, {"", 1e3}, {"s", 1e3}, {"m", 6e4}, {"min", 6e4}, {"h", 3.6e6}, {"d", 8.64e7}};
  constexpr double kYear = 365 * 8.64e7;
  const std::string lower = lower_case(trim(text));
  re2::StringPiece rest(lower);
  double total = 0;
  double amount = 0;
  std::string unit;
  while (RE2::Consume(&rest, kPart, &amount, &unit)) {
    total += kUnits.contains(unit) ? amount * kUnits.at(unit) : HUGE_VAL;
  }
  if (!rest.empty() || total < 1 || total > kYear) {
    throw InputError("'" + abbreviate(text, 60) + "' is not a time such as 90s, 10m or 1h30m");
  }
  return std::chrono::milliseconds(std::llround(total));
}

std::uint64_t parse_size(std::string_view text) {
  static const RE2 kSize(R"((\d{1,15}(?:\.\d+)?) *(?:([kmgt])i?)?b?)");
  double amount = 0;
  std::string unit;
  const bool matched = RE2::FullMatch(lower_case(trim(text)), kSize, &amount, &unit);
  if (!unit.empty()) amount *= std::pow(1024, std::string_view("kmgt").find(unit) + 1);
  if (!matched || amount > 1e18) {
    throw InputError("'" + abbreviate(text, 60) + "' is not a size such as 500MB or 20GB");
  }
  return static_cast<std::uint64_t>(amount);
}

}  // namespace dinkel
