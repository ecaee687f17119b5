#include "tck/scenario.h"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/error.h"
#include "support/folders.h"
#include "support/text.h"
#include "support/unicode.h"
#include "tck/cell.h"
#include "tck/feature.h"

namespace dinkel::tck {
namespace {

using Texts = std::vector<std::string>;

Check check_from(const nlohmann::json& object) {
  Check check{.query = object.at("query").get<std::string>(),
              .ordered = object.value("ordered", false),
              .lists_unordered = object.value("lists_unordered", false)};
  if (object.contains("columns")) check.columns = object.at("columns").get<Texts>();
  if (!object.contains("error")) check.rows = object.at("rows").get<std::vector<Texts>>();
  for (const Texts& row : check.rows) {
    if (!check.columns || row.size() != check.columns->size()) {
      throw InputError("a row needs one cell for each column");
    }
    for (const std::string& cell : row) read_cell(cell);
  }
  return check;
}

Scenario scenario_from(const nlohmann::json& object) {
  Scenario scenario{.id = object.at("id").get<std::string>(),
                    .setup = object.value("setup", Texts()),
                    .check = check_from(object),
                    .effects = object.value("effects", Effects())};
  std::erase_if(scenario.effects, [](const auto& effect) { return effect.second == 0; });
  for (const auto& [name, text] :
       object.value("parameters", std::map<std::string, std::string>())) {
    cypher::put(scenario.parameters, name, read_cell(text));
  }
  if (object.contains("error")) scenario.error = object.at("error").value("detail", "");
  if (object.contains("control")) scenario.control = check_from(object.at("control"));
  return scenario;
}

std::vector<Scenario> scenarios_in_json(const std::string& text, const fs::path& file) {
  std::vector<Scenario> scenarios;
  int number = 0;
  for (const std::string& line : split_lines(text)) {
    ++number;
    if (trim(line).empty()) continue;
    try {
      scenarios.push_back(scenario_from(nlohmann::json::parse(line)));
    } catch (const std::exception& error) {
      throw InputError(
          fmt::format("{}:{}: {}", file.string(), number, abbreviate(error.what(), 300)));
    }
  }
  return scenarios;
}

std::vector<Scenario> scenarios_in_folder(const fs::path& folder) {
  std::vector<Scenario> scenarios;
  for (const fs::path& file : files_below(folder)) {
    if (file.extension() != ".feature") continue;
    const std::string name = file.lexically_relative(folder).replace_extension().string();
    std::ranges::move(scenarios_in_feature(read_file(file), file, name),
                      std::back_inserter(scenarios));
  }
  return scenarios;
}

std::vector<Scenario> scenarios_in_file(const fs::path& file) {
  const std::string bytes = read_file(file);
  const std::string text = decode_text(bytes);
  if (!contains("\n" + text, "\nFeature:") && file.extension() != ".feature")
    return scenarios_in_json(text, file);
  return scenarios_in_feature(bytes, file, file.stem().string());
}

}  // namespace

std::vector<Scenario> read_scenarios(const fs::path& path) {
  std::vector<Scenario> scenarios =
      fs::is_directory(path) ? scenarios_in_folder(path) : scenarios_in_file(path);
  if (scenarios.empty()) throw InputError(path.string() + ": holds no scenario");
  return scenarios;
}

}  // namespace dinkel::tck
