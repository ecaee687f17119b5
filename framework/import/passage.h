#pragma once

#include <vector>

#include "import/source.h"

namespace dinkel::import {

// What separates a line from the text before it.
enum class Gap { kLineBreak, kBlankLine, kPrompt };

// Text between two places where a statement could start, without the comments around it.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
  Gap gap = Gap::kLineBreak;
};

// Cypher up to a `;`, a reply or a shell command: one statement, or several without a separator.
struct Passage {
  std::vector<Stretch> stretches;  // at least one
  bool terminated = false;         // by `;`
  std::size_t end = 0;
};

// From a character that is no blank, comment or `;`. Blanks the `--` comments on the way.
Passage scan_passage(const Block& block, std::size_t offset);

// One stretch for each statement. Throws InputError where two readings are likely.
std::vector<Stretch> split_statements(const Source& source, const Passage& passage);

}  // namespace dinkel::import
