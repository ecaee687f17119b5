#pragma once

#include "import/collector.h"
#include "import/sql_command.h"

namespace dinkel::import {

// Turns one SQL command into steps, or says why it is not run.
void add_sql_steps(const Source& source, const SqlCommand& sql, Collector& collector);

}  // namespace dinkel::import
