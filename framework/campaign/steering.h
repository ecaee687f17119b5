#pragma once

#include <map>
#include <string>

#include "cypher/constructs.h"

namespace dinkel::campaign {

// Chooses which seeds a timed campaign runs. A case stays a pure function of its seed.
class Steering {
 public:
  // Mostly false for a case with the constructs of a bug that such cases keep hitting.
  bool admits(const cypher::Constructs& constructs, std::uint64_t seed) const;

  void count_case(const cypher::Constructs& constructs);
  void count_hit(const std::string& id, cypher::Constructs essentials);

 private:
  struct Bug {
    cypher::Constructs essentials;
    double cases = 0;  // that had them, since its first hit
    double hits = 0;
  };
  std::map<std::string, Bug> bugs_;
};

}  // namespace dinkel::campaign
