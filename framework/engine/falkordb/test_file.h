#pragma once

#include "engine/driver.h"

namespace dinkel::engine::falkordb {

// A flow test, for RLTest.
std::vector<Driver::TestFile> test_files(const TestCase& test);

}  // namespace dinkel::engine::falkordb
