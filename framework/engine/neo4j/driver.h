#pragma once

#include "engine/driver.h"

namespace dinkel::engine::neo4j {

const Driver& driver();

}  // namespace dinkel::engine::neo4j
