#pragma once

#include "engine/driver.h"

namespace dinkel::engine::age {

// A script for pg_regress, and its expected output.
std::vector<Driver::TestFile> test_files(const TestCase& test);

}  // namespace dinkel::engine::age
