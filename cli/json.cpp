#include "cli/json.h"

#include <nlohmann/json.hpp>

#include "cli/output.h"
#include "report/text.h"

namespace dinkel::cli {

void print_json(const JsonObject& object) {
  nlohmann::json result = nlohmann::json::object();
  for (const auto& [key, value] : object) {
    result[key] = std::visit([](const auto& plain) { return nlohmann::json(plain); }, value);
  }
  print(report::as_log_json(result.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) +
        "\n");
}

}  // namespace dinkel::cli
