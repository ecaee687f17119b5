#pragma once

#include <cstdint>
#include <initializer_list>
#include <iterator>

namespace dinkel::generators {

// SplitMix64. The standard distributions differ between libraries, so none is used.
//
// C++ leaves the order of a call's arguments open, and GCC and Clang differ in it. So never draw in
// two arguments of one call, or on both sides of an operator: use braces or named steps.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) { state_ = next(); }

  int below(std::size_t bound) { return static_cast<int>(next() % bound); }
  int between(int low, int high) { return low + below(static_cast<std::size_t>(high - low) + 1); }
  bool percent(int share) { return below(100) < share; }
  bool per_mille(int share) { return below(1000) < share; }
  double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

  template <class Range>
  auto one_of(const Range& options) {
    return *std::next(std::begin(options), below(std::size(options)));
  }
  template <class T>
  T one_of(std::initializer_list<T> options) {
    return options.begin()[below(options.size())];
  }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
  }

  std::uint64_t state_;
};

}  // namespace dinkel::generators
