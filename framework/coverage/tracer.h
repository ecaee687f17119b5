#pragma once

#include <memory>
#include <vector>

#include "coverage/library.h"

namespace dinkel::coverage {

// Sees which functions of a library a running process enters. Each gets a breakpoint, which a
// thread of ours takes away at its first hit, as a debugger would. The process gets no code, memory
// or signal handler of ours, so its crashes look as they do without us.
//
// Functions are indexes into Library::functions. The thread serves the process, with its threads
// and forks, until they have all ended, even if this object has not lived so long.
class Tracer {
 public:
  // Throws RunError if the process cannot be traced, or has not loaded this very library.
  Tracer(int process, std::shared_ptr<const Library> library,
         const std::vector<std::size_t>& functions);

  // Those entered since the last call.
  std::vector<std::size_t> take_hits();

  void watch_again(std::size_t function);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace dinkel::coverage
