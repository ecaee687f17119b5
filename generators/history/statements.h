#pragma once

// The statements of a history, as text. They are plain, to stay clear of the bugs of queries.

#include <string>
#include <vector>

#include "generators/history/sketch.h"

namespace dinkel::generators::history {

using Steps = std::vector<std::string>;

// schema.cpp
Steps first_schema(Workshop& shop);
Steps schema_change(Workshop& shop);  // may be none

// writes.cpp
std::string insertion(Workshop& shop);
std::string any_write(Workshop& shop);
std::string failing_write(Workshop& shop);
Steps rival_writes(Workshop& shop);  // two that touch the same node

// reads.cpp
std::string any_read(Workshop& shop);

}  // namespace dinkel::generators::history
