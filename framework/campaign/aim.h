#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "campaign/coverage.h"
#include "cypher/statement.h"

namespace dinkel::campaign {

// Chooses cases that are likely to reach the changed functions. It learns which words of a case go
// with each function, and passes over the seeds whose cases lack them. So a chosen case is still
// the one that its seed gives. Workers share it.
class Aim {
 public:
  struct Limits {
    std::uint64_t cases_per_function;  // one that so many have reached is left alone
    std::uint64_t blind_cases;         // it gives up after these if none has been reached
  };
  Aim(const Coverage& blank, Limits limits);

  void learn(const cypher::Script& steps, const Coverage& added);

  // One of the next few cases that `draw` gives. None if there is nothing to aim at.
  std::optional<cypher::Case> choose(const std::function<cypher::Case()>& draw);

 private:
  struct Goal {
    std::uint64_t cases = 0;  // that reached it
    std::uint64_t tries = 0;
    std::vector<std::uint32_t> with_word;  // those of the cases that have each word
  };
  struct Word {
    std::size_t number;
    std::uint64_t cases = 0;
  };

  // The most telling first. Empty if any case will do.
  std::optional<std::vector<std::string>> next_clues();
  std::vector<std::string> clues_to(const Goal& goal) const;

  const Limits limits_;
  std::mutex mutex_;
  std::map<std::string, Goal> goals_;
  std::map<std::string, Word> words_;
  std::uint64_t chosen_ = 0;
};

}  // namespace dinkel::campaign
