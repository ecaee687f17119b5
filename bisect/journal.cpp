#include "bisect/journal.h"

#include "support/error.h"
#include "support/text.h"
#include "support/yaml.h"

namespace dinkel::bisect {
namespace {

constexpr int kJournalFormat = 1;

Yaml sighting_to_yaml(const Sighting& sighting) {
  Yaml map = Yaml::map();
  map.set("kind", name_of(sighting.failure.kind));
  map.set("signature", sighting.failure.signature);
  map.set("vague", sighting.failure.vague ? "true" : "false");
  map.set("message", valid_utf8(sighting.failure.message));
  map.set("frames", Yaml::list(sighting.failure.frames));
  map.set("code", sighting.code);
  map.set("step", std::to_string(sighting.step.value_or(0)));
  return map;
}

Sighting sighting_from_yaml(const Yaml& map) {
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
  if (const Yaml* sighting = file.find("sighting"))
    journal.sighting = sighting_from_yaml(*sighting);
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
  if (journal.sighting) file.set("sighting", sighting_to_yaml(*journal.sighting));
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
