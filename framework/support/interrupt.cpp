#include "support/interrupt.h"

#include <pthread.h>

#include <csignal>
#include <cstdlib>

namespace dinkel {

InterruptWatcher::InterruptWatcher() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  watcher_ = std::jthread([this, signals](const std::stop_token& finished) {
    int received = 0;
    while (sigwait(&signals, &received) == 0 && !finished.stop_requested()) {
      if (!interrupted_.request_stop()) std::_Exit(128 + received);
    }
  });
}

InterruptWatcher::~InterruptWatcher() {
  watcher_.request_stop();
  pthread_kill(watcher_.native_handle(), SIGINT);
}

}  // namespace dinkel
