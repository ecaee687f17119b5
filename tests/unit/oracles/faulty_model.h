#pragma once

// The reference interpreter as an engine, with one semantic fault planted in it.

#include <functional>
#include <span>
#include <string>

#include "execution/target.h"

namespace dinkel::oracles::planted {

struct Fault {
  const char* name;
  // Changes what a query means before the interpreter sees it.
  std::function<void(cypher::Query&, bool has_index)> distort;
  bool keeps_failed_writes = false;
};

std::span<const Fault> faults();
const Fault& fault_named(const std::string& name);

// Any version but the default has only the `old` faults.
std::unique_ptr<engine::Driver> make_faulty_driver(const Fault& fault, std::vector<Fault> old = {});

execution::Target target_for(const engine::Driver& driver, Config config);

}  // namespace dinkel::oracles::planted
