#pragma once

// Whether memory grows in proportion to the repeats of some steps.

#include <optional>

#include "cost/bench.h"

namespace dinkel::cost {

struct Loop {
  cypher::Script setup;
  cypher::Script body;
  bool new_texts = true;  // each repeat has another comment, so that no cache knows it
};

// Reads repeat on one graph. Writes may well keep memory, so they repeat with their graph's whole
// life, which ends in Reset.
Loop loop_of(const cypher::Script& setup, const cypher::Script& statements);
Loop loop_of(const Costly& leak);

// A quick look: whether the build keeps memory, and more than the reference if there is one. Fewer
// bytes for each repeat than `least_rate` do not count.
bool seems_to_leak(Meter& build, Meter* reference, const Loop& loop, double least_rate = 0);

// Repeats it on fresh engines, for longer than a cache takes to fill.
std::optional<Costly> confirm_leak(Meter& build, Meter* reference, const Loop& loop);

}  // namespace dinkel::cost
