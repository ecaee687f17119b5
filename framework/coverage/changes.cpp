#include "coverage/changes.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>
#include <unordered_set>
#include <utility>

#include "coverage/machine_code.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::coverage {
namespace {

using Names = std::unordered_set<std::string>;

// The compiler counts its clones and static variables: `scan.part.3`, `buffer.12`.
std::string without_numbers(std::string_view symbol) {
  if (!contains(symbol, ".")) return std::string(symbol);
  std::vector<std::string> parts = split(symbol, '.');
  std::erase_if(parts, [](const std::string& part) { return std::isdigit(part[0]) != 0; });
  return join(parts, ".");
}

Names names_in(const MachineCode& code) {
  Names names;
  for (const MachineCode::Symbol& symbol : code.symbols())
    names.insert(without_numbers(symbol.name));
  return names;
}

// What only one build defines may have been renamed, so all such names are taken for one.
MachineCode::Naming naming(const Names& own, const Names& other) {
  return [&](std::string_view symbol) {
    std::string name = without_numbers(symbol);
    return own.contains(name) && !other.contains(name) ? "?" : name;
  };
}

}  // namespace

std::vector<std::size_t> changed_functions(const Library& library, const fs::path& build,
                                           const fs::path& reference) {
  const MachineCode ours(build);
  const MachineCode theirs(reference);
  if (theirs.symbols().empty()) throw RunError("the reference is stripped of its symbols");
  const Names our_names = names_in(ours);
  const Names their_names = names_in(theirs);
  const MachineCode::Naming our_naming = naming(our_names, their_names);
  const MachineCode::Naming their_naming = naming(their_names, our_names);

  // Static functions share names. A digest is worked out only when it is asked for.
  std::map<std::string, std::vector<const MachineCode::Symbol*>> unread;
  for (const MachineCode::Symbol& symbol : theirs.symbols()) {
    if (symbol.is_function) unread[their_naming(symbol.name)].push_back(&symbol);
  }
  std::set<std::pair<std::string, std::uint64_t>> digests;
  const auto reference_has = [&](const MachineCode::Symbol& function) {
    const std::string name = our_naming(function.name);
    for (const MachineCode::Symbol* namesake : std::exchange(unread[name], {}))
      digests.emplace(name, theirs.digest(*namesake, their_naming));
    return digests.contains({name, ours.digest(function, our_naming)});
  };

  std::multimap<std::string_view, std::size_t> listed;
  for (const Function& function : library.functions) listed.emplace(function.symbol, listed.size());
  std::set<std::size_t> changed;
  for (const MachineCode::Symbol& symbol : ours.symbols()) {
    const std::string_view owner = without_cold_suffix(symbol.name);
    const auto [first, last] = listed.equal_range(owner);
    if (!symbol.is_function || first == last || reference_has(symbol)) continue;
    for (auto namesake = first; namesake != last; ++namesake) {
      if (owner != symbol.name || library.functions[namesake->second].address == symbol.address)
        changed.insert(namesake->second);
    }
  }
  return {changed.begin(), changed.end()};
}

}  // namespace dinkel::coverage
