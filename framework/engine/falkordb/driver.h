#pragma once

#include "engine/driver.h"

namespace dinkel::engine::falkordb {

const Driver& driver();

// FalkorDB's predecessor, which has no installer: it needs an artifact or a URL.
const Driver& redisgraph_driver();

}  // namespace dinkel::engine::falkordb
