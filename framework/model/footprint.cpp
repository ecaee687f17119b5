#include "model/footprint.h"

#include <map>

namespace dinkel::model {
namespace {

struct Use {
  const Access* access;
  std::size_t turn;  // the first one with such an access
};

bool alike(const Access& left, const Access& right) {
  return left.part == right.part && left.writes == right.writes &&
         interchangeable(left.value, right.value);
}

bool clash(const Access& left, const Access& right, bool between_writes) {
  if (!left.part.empty() && !right.part.empty() && left.part != right.part) return false;
  if (left.writes && right.writes) return between_writes && !alike(left, right);
  return left.writes || right.writes;
}

}  // namespace

Turns::~Turns() {
  if (--footprint_.watchers == 0) footprint_.accesses.clear();
}

bool Turns::conflict(bool between_writes) const {
  if (starts_.size() < 2) return false;
  std::map<Id, std::vector<Use>> uses;
  std::size_t turn = 0;
  for (std::size_t i = starts_.front(); i < footprint_.accesses.size(); ++i) {
    while (turn + 1 < starts_.size() && starts_[turn + 1] <= i) ++turn;
    const Access& access = footprint_.accesses[i];
    std::vector<Use>& earlier = uses[access.entity];
    bool known = false;
    for (const Use& use : earlier) {
      if (use.turn != turn && clash(*use.access, access, between_writes)) return true;
      known = known || alike(*use.access, access);
    }
    if (!known) earlier.push_back({&access, turn});
  }
  return false;
}

}  // namespace dinkel::model
