#include "campaign/case_feed.h"

namespace dinkel::campaign {
namespace {

// Some cases take fifty times as long to generate as most.
constexpr std::size_t kCasesAhead = 64;

}  // namespace

CaseFeed::CaseFeed(const cypher::CaseSource& source, Claim claim, int threads)
    : source_(source), claim_(std::move(claim)), producing_(threads) {
  threads_.reserve(threads);
  for (int i = 0; i < threads; ++i) {
    threads_.emplace_back([this](const std::stop_token& stop) { produce(stop); });
  }
}

void CaseFeed::produce(const std::stop_token& stop) {
  std::exception_ptr error;
  try {
    for (std::optional<Order> order; !stop.stop_requested() && (order = claim_());) {
      PreparedCase prepared(order->number, source_.generate(order->seed));
      std::unique_lock lock(mutex_);
      ready_.push_back(std::move(prepared));
      if (ready_.size() == 1) changed_.notify_all();
      // Waking for each single case would cost more than generating it.
      if (ready_.size() >= kCasesAhead)
        changed_.wait(lock, stop, [&] { return ready_.size() <= kCasesAhead / 2; });
    }
  } catch (...) {
    error = std::current_exception();
  }
  const std::scoped_lock lock(mutex_);
  if (error) error_ = error;
  --producing_;
  changed_.notify_all();
}

std::optional<PreparedCase> CaseFeed::next() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [&] { return !ready_.empty() || producing_ == 0 || error_; });
  if (error_) std::rethrow_exception(error_);
  if (ready_.empty()) return std::nullopt;
  PreparedCase prepared = std::move(ready_.front());
  ready_.pop_front();
  if (ready_.size() == kCasesAhead / 2) changed_.notify_all();
  return prepared;
}

}  // namespace dinkel::campaign
