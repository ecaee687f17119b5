#pragma once

#include <memory>
#include <string>

#include "engine/engine.h"
#include "engine/falkordb/server.h"

namespace dinkel::engine::falkordb {

// Works in one graph with a name of its own, which it deletes at the end. Throws RunError.
std::unique_ptr<Engine> open_graph(std::unique_ptr<Server> server, Duration housekeeping_limit);

}  // namespace dinkel::engine::falkordb
