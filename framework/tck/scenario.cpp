#include "tck/scenario.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "support/error.h"
#include "support/text.h"
#include "tck/cell.h"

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

}  // namespace

std::vector<Scenario> read_scenarios(const fs::path& file) {
  std::vector<Scenario> scenarios;
  int number = 0;
  for (const std::string& line : split_lines(read_file(file))) {
    ++number;
    if (trim(line).empty()) continue;
    try {
      scenarios.push_back(scenario_from(nlohmann::json::parse(line)));
    } catch (const std::exception& error) {
      throw InputError(
          fmt::format("{}:{}: {}", file.string(), number, abbreviate(error.what(), 300)));
    }
  }
  if (scenarios.empty()) throw InputError(file.string() + ": holds no scenario");
  return scenarios;
}

}  // namespace dinkel::tck
