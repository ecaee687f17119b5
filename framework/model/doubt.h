#pragma once

#include <cstdint>
#include <string>

namespace dinkel::model {

// A way in which Cypher leaves something open, so that a correct engine may differ from the model.
enum class Doubt : std::uint8_t {
  kTies,             // which of several equally good rows, paths or values is taken
  kListOrder,        // computed from the order inside collect(), keys(), labels() and the like
  kIds,              // computed from ids, or from the order of entities
  kRounding,         // a float's error may exceed the tolerance, or decide a comparison
  kEvaluationOrder,  // an error that an engine need not reach
  kWriteOrder,       // one row reads or overwrites what another writes
  kDeleted,          // a deleted entity is used
  kRandom,
  kUnspecified,  // a corner that the language does not define
};

// Empty means determined.
class Doubts {
 public:
  Doubts() = default;
  Doubts(Doubt doubt) : bits_(1U << static_cast<unsigned>(doubt)) {}

  bool empty() const { return bits_ == 0; }
  bool has(Doubt doubt) const { return (bits_ & Doubts(doubt).bits_) != 0; }
  bool has_all(Doubts other) const { return (bits_ & other.bits_) == other.bits_; }
  Doubts& operator|=(Doubts other) {
    bits_ |= other.bits_;
    return *this;
  }
  Doubts operator|(Doubts other) const { return other |= *this; }
  bool operator==(const Doubts&) const = default;

  std::string describe() const;  // "ties, ids", or "determined"

 private:
  unsigned bits_ = 0;
};

}  // namespace dinkel::model
