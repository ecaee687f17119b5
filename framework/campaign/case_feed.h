#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "campaign/prepared_case.h"
#include "cypher/case_source.h"

namespace dinkel::campaign {

// Generates cases while the engines work on earlier ones. With one thread they come in order.
class CaseFeed {
 public:
  struct Order {
    std::uint64_t number;
    std::uint64_t seed;
  };
  using Claim = std::function<std::optional<Order>()>;  // none once there are no more

  CaseFeed(const cypher::CaseSource& source, Claim claim, int threads);

  // Waits for a case. None after the last. Throws what the source threw.
  std::optional<PreparedCase> next();

 private:
  void produce(const std::stop_token& stop);

  const cypher::CaseSource& source_;
  const Claim claim_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<PreparedCase> ready_;
  int producing_;
  std::exception_ptr error_;
  std::vector<std::jthread> threads_;  // last, so that they end first
};

}  // namespace dinkel::campaign
