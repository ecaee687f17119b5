#include "cypher/type.h"

#include <array>

namespace dinkel::cypher {

std::string type_name(Type type) {
  if (type.is_list()) return "LIST<" + type_name(type.item()) + ">";
  static constexpr std::array kNames = {
      "ANY",        "NULL",       "BOOLEAN",        "INTEGER",        "FLOAT",    "STRING",
      "MAP",        "NODE",       "RELATIONSHIP",   "PATH",           "POINT",    "DATE",
      "ZONED TIME", "LOCAL TIME", "ZONED DATETIME", "LOCAL DATETIME", "DURATION", "T"};
  return kNames.at(static_cast<std::size_t>(type.base));
}

}  // namespace dinkel::cypher
