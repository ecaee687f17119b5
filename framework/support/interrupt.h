#pragma once

#include <stop_token>
#include <thread>

namespace dinkel {

// Turns the first SIGINT or SIGTERM into a stop request; a second one ends the process at once.
// It blocks both signals, so create it in main() before any other thread.
class InterruptWatcher {
 public:
  InterruptWatcher();
  InterruptWatcher(const InterruptWatcher&) = delete;
  InterruptWatcher& operator=(const InterruptWatcher&) = delete;
  ~InterruptWatcher();

  std::stop_token token() const { return interrupted_.get_token(); }

 private:
  std::stop_source interrupted_;
  std::jthread watcher_;
};

}  // namespace dinkel
