#pragma once

#include "import/source.h"

namespace dinkel::import {

// Blanks the prompts of shells, and notes which lines had one.
Block without_prompts(Block block);

}  // namespace dinkel::import
