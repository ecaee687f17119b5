#pragma once

#include "engine/driver.h"

namespace dinkel::engine::ladybug {

// A .test file, for the engine's end-to-end runner.
std::vector<Driver::TestFile> test_files(const TestCase& test);

}  // namespace dinkel::engine::ladybug
