#pragma once

#include "generators/random.h"
#include "generators/sweeps/rehearsal.h"

namespace dinkel::generators {

enum class Indexes { kNone, kSome, kMany };

// Sets up a small graph that outlines can count on. Its labels are A and B, and its types R and S.
// Each entity has its own integer k, from 0. Most also have a small integer n, a float f, a string
// s, a boolean t and a list of integers l, with values that repeat. The first node is an A with an
// outgoing R.
void set_up_graph(Rehearsal& script, Indexes indexes, Random& random);

}  // namespace dinkel::generators
