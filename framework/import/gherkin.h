#pragma once

// Gherkin, the language of `.feature` files, as far as openCypher's test kit uses it.

#include <string>
#include <vector>

#include "import/source.h"

namespace dinkel::import {

struct GherkinStep {
  std::string sentence;  // without Given, When, Then, And or But
  std::string text;      // between triple quotes
  std::vector<std::vector<std::string>> table;
  std::size_t offset = 0;
};

struct GherkinScenario {
  std::string title;
  int example = 1;                 // an outline gives one scenario for each row of its examples
  std::vector<GherkinStep> steps;  // those of the background first
};

// Throws InputError.
std::vector<GherkinScenario> read_gherkin(const Block& block);

}  // namespace dinkel::import
