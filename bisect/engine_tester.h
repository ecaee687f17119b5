#pragma once

#include <vector>

#include "bisect/bisection.h"
#include "bisect/search/batch.h"

namespace dinkel::bisect {

// Tries bugs on real builds, and adds each verdict to the tests of its Result.
class EngineTester : public Tester {
 public:
  EngineTester(const Timeline& timeline, const engine::Driver& driver, std::vector<Result>& results,
               const BisectionOptions& options)
      : timeline_(timeline), driver_(driver), results_(results), options_(options) {}

  std::vector<Node> ready() override { return timeline_.ready(); }
  Tested visit(Node node, const std::vector<std::size_t>& bugs) override;

 private:
  void fit_language(Bug& bug, const RunningBuild& subject, const cypher::Dialect& dialect) const;
  std::vector<Evidence> try_bugs(const engine::EngineSpec& spec,
                                 const std::vector<std::size_t>& bugs);

  const Timeline& timeline_;
  const engine::Driver& driver_;
  std::vector<Result>& results_;
  const BisectionOptions& options_;
};

}  // namespace dinkel::bisect
