#pragma once

#include <string>
#include <vector>

#include "cypher/statement.h"
#include "support/files.h"

namespace dinkel::import {

// The queries in a folder of scripts and tests, in any form.
struct Corpus {
  // One for each distinct query: the tables that it names, the latest writes of its test, and it.
  std::vector<cypher::Script> scripts;
  int files = 0;  // that hold Cypher
  int found = 0;  // statements in those
  int taken = 0;  // of those: they parse, are safe, read no file and are known without running
  std::vector<std::string>
      unreadable;  // a message for each file that was skipped, whole or in part
};

Corpus harvest(const std::vector<fs::path>& files);

}  // namespace dinkel::import
