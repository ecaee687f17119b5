#include "model/doubt.h"

#include <array>

namespace dinkel::model {

std::string Doubts::describe() const {
  static constexpr std::array kNames = {"ties",     "list-order",       "ids",
                                        "rounding", "evaluation-order", "write-order",
                                        "deleted",  "random",           "unspecified"};
  std::string text;
  for (std::size_t i = 0; i < kNames.size(); ++i) {
    if (has(static_cast<Doubt>(i))) text.append(text.empty() ? "" : ", ").append(kNames[i]);
  }
  return text.empty() ? "determined" : text;
}

}  // namespace dinkel::model
