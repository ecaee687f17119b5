#include "cli/json.h"

#include <nlohmann/json.hpp>

#include "cli/output.h"
#include "report/text.h"
#include "support/overloaded.h"

namespace dinkel::cli {
namespace {

template <class Fields>
nlohmann::json object_of(const Fields& fields) {
  const Overloaded convert{[](const auto& plain) { return nlohmann::json(plain); },
                           [](const std::vector<JsonRecord>& records) {
                             nlohmann::json list = nlohmann::json::array();
                             for (const JsonRecord& one : records) list.push_back(object_of(one));
                             return list;
                           }};
  nlohmann::json result = nlohmann::json::object();
  for (const auto& [key, value] : fields) result[key] = std::visit(convert, value);
  return result;
}

}  // namespace

void print_json(const JsonObject& object) {
  const nlohmann::json result = object_of(object);
  print(report::as_log_json(result.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)) +
        "\n");
}

}  // namespace dinkel::cli
