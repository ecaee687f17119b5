#pragma once

#include "cypher/dialect.h"
#include "engine/test_case.h"
#include "findings/finding.h"

namespace dinkel::app {

// The finding's steps, each with the answer that the reference interpreter gives. Where that has
// none, the step says so. If the stored graph is the point, queries that read it follow.
engine::TestCase test_case_of(const findings::Finding& finding, const cypher::Dialect& dialect);

}  // namespace dinkel::app
