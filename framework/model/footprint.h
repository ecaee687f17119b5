#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "model/datum.h"

namespace dinkel::model {

// Stand for an entity in an Access: the set of all nodes, or of all relationships.
inline constexpr Id kAllNodes = -1;
inline constexpr Id kAllRelationships = -2;

// The part of an entity that is read by merely using it.
inline constexpr const char* kExistence = ":";

struct Access {
  Id entity = 0;
  std::string part;  // a key, or ":" and a label; empty for the whole entity
  bool writes = false;
  Datum value;  // what is written
};

// What a writing clause reads and writes, to tell whether the order of its rows matters.
struct Footprint {
  std::vector<Access> accesses;
  int watchers = 0;  // nothing is recorded without one
};

// Watches a stretch of the footprint that is divided into turns, such as one for each row.
class Turns {
 public:
  explicit Turns(Footprint& footprint) : footprint_(footprint) { ++footprint_.watchers; }
  ~Turns();
  Turns(const Turns&) = delete;
  Turns& operator=(const Turns&) = delete;

  void next() { starts_.push_back(footprint_.accesses.size()); }

  // Whether one turn reads what another writes.
  bool read_each_other() const { return conflict(false); }
  // That, or two turns write different values to one place. If not, every order has one outcome.
  bool interfere() const { return conflict(true); }

 private:
  bool conflict(bool between_writes) const;

  Footprint& footprint_;
  std::vector<std::size_t> starts_;
};

}  // namespace dinkel::model
