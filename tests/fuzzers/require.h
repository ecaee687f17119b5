#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace dinkel::fuzzers {

// libFuzzer saves the input of a run that aborts.
inline void require(bool holds, const char* property, const std::string& evidence) {
  if (holds) return;
  std::fprintf(stderr, "violated: %s\n%s\n", property, evidence.c_str());
  std::abort();
}

}  // namespace dinkel::fuzzers
