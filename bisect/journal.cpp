#include "bisect/journal.h"

#include "support/error.h"
#include "support/text.h"
#include "support/yaml.h"

namespace dinkel::bisect {
namespace {

constexpr int kJournalFormat = 1;

Yaml seen_failure_to_yaml(const SeenFailure& first_seen) {
  Yaml map = Yaml::map();
  map.set("kind", name_of(first_seen.failure.kind));
  map.set("signature", first_seen.failure.signature);
  map.set("vague", first_seen.failure.vague ? "true" : "false");
  map.set("message", valid_utf8(first_seen.failure.message));
  map.set("frames", Yaml::list(first_seen.failure.frames));
  map.set("code", first_seen.code);
  map.set("step", std::to_string(first_seen.step.value_or(0)));
  return map;
}

SeenFailure seen_failure_from_yaml(const Yaml& map) {
  const auto kind = findings::kind_named(map.at("kind").text());
  if (!kind) map.fail("unknown kind");
  return {{.kind = *kind,
           .signature = map.text_at("signature"),
           .vague = map.at("vague").boolean(),
           .message = map.text_at("message"),
           .frames = map.at("frames").texts()},
          map.text_at("code"),
          map.at("step").natural()};
}

}  // namespace

Journal read_journal(const fs::path& path) try {
  const Yaml file = Yaml::parse(read_file(path), path);
  file.require_format(kJournalFormat);
  Journal journal{.rate = {static_cast<int>(file.at("hits").natural()),
                           static_cast<int>(file.at("runs").natural())}};
  if (const Yaml* first_seen = file.find("sighting"))
    journal.first_seen = seen_failure_from_yaml(*first_seen);
  for (const Yaml& step : file.at("steps").entries()) {
    const auto verdict = step.at("verdict").choice({kVerdictNames.begin(), kVerdictNames.end()});
    journal.steps.push_back(
        {step.key(), {static_cast<Verdict>(verdict), step.text_at("note"), step.text_at("log")}});
  }
  return journal;
} catch (const InputError&) {
  return {};
}

void write_journal(const fs::path& path, const Journal& journal) {
  Yaml file = Yaml::map();
  file.set("format", std::to_string(kJournalFormat));
  file.set("hits", std::to_string(journal.rate.hits));
  file.set("runs", std::to_string(journal.rate.runs));
  if (journal.first_seen) file.set("sighting", seen_failure_to_yaml(*journal.first_seen));
  Yaml steps = Yaml::map();
  for (const auto& [id, evidence] : journal.steps) {
    Yaml step = Yaml::map();
    step.set("verdict", name_of(evidence.verdict));
    if (!evidence.note.empty()) step.set("note", valid_utf8(evidence.note));
    if (!evidence.log.empty()) step.set("log", evidence.log.string());
    steps.set(id, std::move(step));
  }
  file.set("steps", std::move(steps));
  write_file(path, file.dump());
}

}  // namespace dinkel::bisect
