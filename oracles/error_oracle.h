#pragma once

#include <memory>
#include <vector>

#include "campaign/oracle.h"
#include "cypher/dialect.h"
#include "engine/error_rule.h"

namespace dinkel::oracles {

// The paper's oracle: crashes, hangs, errors that no rule calls ordinary, and static errors on
// statements that are well formed. Throws InputError for a rule with a bad pattern.
std::shared_ptr<const campaign::Oracle> make_error_oracle(
    const cypher::Dialect& dialect, const std::vector<engine::ErrorRule>& rules);

}  // namespace dinkel::oracles
