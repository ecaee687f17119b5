#pragma once

#include <span>
#include <vector>

#include "generators/chooser.h"

namespace dinkel::generators {

// Tries the productions that are `usable`, in an order drawn by weight, until `attempt` gives
// something. Gives nothing if all decline.
template <class Production, class Usable, class Attempt>
auto first_that_succeeds(Chooser& choose, std::span<const Production> productions,
                         const Usable& usable, const Attempt& attempt) {
  std::vector<int> shares;
  shares.reserve(productions.size());
  for (const Production& production : productions) {
    shares.push_back(usable(production) ? choose.weights.*production.weight : 0);
  }
  while (const auto index = choose.weighted(shares)) {
    if (auto result = attempt(productions[*index])) return result;
    shares[*index] = 0;
  }
  return decltype(attempt(productions.front())){};
}

}  // namespace dinkel::generators
