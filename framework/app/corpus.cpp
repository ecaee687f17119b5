#include "app/corpus.h"

#include <fmt/core.h>

#include <algorithm>

#include "findings/input.h"
#include "findings/regressions.h"
#include "generators/mutation.h"
#include "import/corpus.h"
#include "import/safety.h"
#include "support/error.h"
#include "support/folders.h"

namespace dinkel::app {
namespace {

constexpr std::size_t kSkippedFilesNamed = 5;

// A finding is one script, whole.
void add_finding(const fs::path& file, import::Corpus& corpus) {
  try {
    cypher::Script steps = findings::load_input(file).script;
    ++corpus.files;
    corpus.found += static_cast<int>(steps.size());
    if (std::ranges::any_of(steps, import::reads_files)) return;
    corpus.taken += static_cast<int>(steps.size());
    corpus.scripts.push_back(std::move(steps));
  } catch (const InputError& error) {
    corpus.unreadable.emplace_back(error.what());
  }
}

import::Corpus read_corpus(const fs::path& folder) {
  if (!fs::is_directory(folder)) throw InputError(folder.string() + ": the corpus is not a folder");
  std::vector<fs::path> files = files_below(folder);
  std::vector<fs::path> yaml;
  std::ranges::copy_if(files, std::back_inserter(yaml), findings::has_yaml_extension);
  std::erase_if(files, findings::has_yaml_extension);
  import::Corpus corpus = import::harvest(files);
  for (const fs::path& file : yaml) add_finding(file, corpus);
  if (corpus.scripts.empty()) {
    throw InputError(folder.string() + ": the corpus holds no query" +
                     (corpus.unreadable.empty() ? "" : "; " + corpus.unreadable.front()));
  }
  return corpus;
}

}  // namespace

std::vector<cypher::Script> load_corpus(const Config& config, const std::string& engine) {
  std::vector<cypher::Script> corpus;
  if (config.time && !config.cases && config.profile == "default") {
    for (findings::StoredFinding& regression :
         findings::read_regressions(config.regressions_folder(), engine)) {
      corpus.push_back(std::move(regression.finding.steps));
    }
  }
  if (config.corpus.empty()) return corpus;
  std::ranges::move(read_corpus(config.corpus).scripts, std::back_inserter(corpus));
  return corpus;
}

std::vector<std::string> describe_corpus(const Config& config, const cypher::Dialect& dialect) {
  if (config.corpus.empty()) return {};
  const import::Corpus corpus = read_corpus(config.corpus);
  const auto mutated = std::ranges::count_if(corpus.scripts, [&](const cypher::Script& script) {
    return generators::can_be_mutated(script, dialect);
  });
  std::vector<std::string> lines = {fmt::format(
      "corpus: took {} of {} statements ({}%) in {} files; of {} distinct queries, {} fit this "
      "engine and are mutated",
      corpus.taken, corpus.found, 100LL * corpus.taken / corpus.found, corpus.files,
      corpus.scripts.size(), mutated)};
  const std::size_t named = std::min(corpus.unreadable.size(), kSkippedFilesNamed);
  for (std::size_t i = 0; i < named; ++i)
    lines.push_back("corpus: skipped " + corpus.unreadable[i]);
  if (named < corpus.unreadable.size()) {
    lines.push_back(fmt::format("corpus: skipped {} more files", corpus.unreadable.size() - named));
  }
  return lines;
}

}  // namespace dinkel::app
