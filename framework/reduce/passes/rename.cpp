#include <algorithm>

#include "cypher/edit/names.h"
#include "reduce/passes/passes.h"

namespace dinkel::reduce {
namespace {

// For when some name matters, such as `year` in date({year: 2000}).
void rename_one_by_one(Search& search, NameKind kind) {
  std::vector<std::string> names;
  for (Statement statement : search.best()) {
    visit_names(statement, kind, [&](std::string& name) {
      if (std::ranges::count(names, name) == 0) names.push_back(name);
    });
  }
  std::size_t number = 0;
  for (const std::string& old : names) {
    while (std::ranges::count(names, canonical_name(kind, number)) > 0) ++number;
    const std::string fresh = canonical_name(kind, number);
    if (fresh.size() >= old.size() || search.stopped()) continue;
    Script candidate = search.best();
    for (Statement& statement : candidate) {
      visit_names(statement, kind, [&](std::string& name) {
        if (name == old) name = fresh;
      });
    }
    if (search.offer_renamed(std::move(candidate))) ++number;
  }
}

}  // namespace

void rename(Search& search) {
  if (search.stopped()) return;
  Script all = search.best();
  for (const NameKind kind : kNameKinds) rename_canonically(all, kind);
  if (search.offer_renamed(std::move(all))) return;
  for (const NameKind kind : kNameKinds) {
    Script some = search.best();
    rename_canonically(some, kind);
    if (!search.offer_renamed(std::move(some))) rename_one_by_one(search, kind);
  }
}

}  // namespace dinkel::reduce
