#pragma once

#include "engine/driver.h"

namespace dinkel::engine::neo4j {

// A feature in the form of the openCypher test kit.
std::vector<Driver::TestFile> test_files(const TestCase& test);

}  // namespace dinkel::engine::neo4j
