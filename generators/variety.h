#pragma once

#include "generators/chooser.h"
#include "generators/profile.h"

namespace dinkel::generators {

// Gives one case a character of its own: some productions are left out, so that one shallow bug
// does not end every case; a few rare ones are frequent, so that they meet; and sizes differ.
void vary(Profile& profile, Chooser& choose);

}  // namespace dinkel::generators
