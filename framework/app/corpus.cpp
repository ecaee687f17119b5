#include "app/corpus.h"

#include <set>

#include "findings/input.h"
#include "findings/regressions.h"
#include "support/error.h"

namespace dinkel::app {

std::vector<cypher::Script> load_corpus(const Config& config, const std::string& engine) {
  std::vector<cypher::Script> corpus;
  if (config.time && !config.cases && config.profile == "default") {
    for (findings::StoredFinding& regression :
         findings::read_regressions(config.regressions_folder(), engine)) {
      corpus.push_back(std::move(regression.finding.steps));
    }
  }
  if (config.corpus.empty()) return corpus;
  if (!fs::is_directory(config.corpus))
    throw InputError(config.corpus.string() + ": the corpus is not a folder");
  std::set<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(config.corpus)) {
    if (entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
      files.insert(entry.path());
  }
  if (files.empty()) throw InputError(config.corpus.string() + ": the corpus has no files");
  for (const fs::path& file : files) corpus.push_back(findings::load_input(file).script);
  return corpus;
}

}  // namespace dinkel::app
