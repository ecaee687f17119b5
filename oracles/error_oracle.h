#pragma once

#include <memory>
#include <vector>

#include "cypher/dialect.h"
#include "engine/error_rule.h"
#include "execution/oracle.h"

namespace dinkel::oracles {

// The paper's oracle: crashes, hangs, errors that no rule calls ordinary, and static errors on
// statements that are well formed. Throws InputError for a rule with a bad pattern.
// `helpers` is Driver::helper_frames().
std::shared_ptr<const execution::Oracle> make_error_oracle(
    const cypher::Dialect& dialect, const std::vector<engine::ErrorRule>& rules,
    std::string helpers = "");

}  // namespace dinkel::oracles
