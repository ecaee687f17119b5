#include "import/corpus.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <unordered_set>

#include "cypher/printer.h"
#include "cypher/walk.h"
#include "import/safety.h"
#include "import/script_reader.h"
#include "import/words.h"
#include "support/error.h"
#include "support/text.h"

namespace dinkel::import {
namespace {

// Each script has its own copy of its set-up, so that has to be small.
constexpr std::size_t kMostWrites = 4;
constexpr std::size_t kLongestWrite = 4000;

bool is_unparsed(const cypher::Statement& statement) {
  const auto* verbatim = std::get_if<cypher::Verbatim>(&statement.body);
  return verbatim != nullptr && verbatim->kind == cypher::Verbatim::Kind::kUnparsed;
}

// What the earlier statements of one test have set up.
class TestContext {
 public:
  void note(const cypher::Statement& statement) {
    if (const auto* table = std::get_if<cypher::CreateTable>(&statement.body)) {
      tables_.try_emplace(lower_case(table->name), *table);
      return;
    }
    const std::string text = cypher::print_body(statement);
    const bool changes = statement.query() != nullptr
                             ? writes(*statement.query())
                             : is_one_of(first_word(text), " create alter ");
    if (!changes || text.size() > kLongestWrite) return;
    // The first write of a test tends to make its graph.
    if (writes_.size() == kMostWrites) writes_.erase(writes_.begin() + 1);
    writes_.push_back(statement);
  }

  cypher::Script script_for(const cypher::Statement& statement) const {
    cypher::Script steps(writes_.begin(), writes_.end());
    steps.push_back(statement);
    cypher::Script script;
    std::set<std::string> added;
    const auto add_named = [&](const std::string& name, cypher::NameRole role) {
      if (role == cypher::NameRole::kLabel || role == cypher::NameRole::kRelationshipType) {
        add_table(name, added, script);
      }
    };
    for (const cypher::Statement& step : steps) {
      if (step.query() != nullptr) walk(*step.query(), cypher::ConstVisitor{.name = add_named});
    }
    std::ranges::move(steps, std::back_inserter(script));
    return script;
  }

 private:
  void add_table(const std::string& name, std::set<std::string>& added,
                 cypher::Script& script) const {
    const auto table = tables_.find(lower_case(name));
    if (table == tables_.end() || !added.insert(table->first).second) return;
    for (const cypher::Endpoints& ends : table->second.endpoints) {
      for (const std::string& end : {ends.from, ends.to}) {
        const auto node = tables_.find(lower_case(end));
        if (node != tables_.end() && added.insert(node->first).second)
          script.push_back({node->second});
      }
    }
    script.push_back({table->second});
  }

  std::map<std::string, cypher::CreateTable> tables_;
  std::deque<cypher::Statement> writes_;
};

// LadybugDB's tests name a data set, whose tables are in dataset/NAME/schema.cypher of its clone.
TestContext context_of_dataset(const fs::path& test_file, const std::string& dataset) {
  TestContext context;
  if (dataset.empty() || contains(dataset, "..")) return context;
  for (fs::path folder = fs::absolute(test_file); folder.has_relative_path();) {
    folder = folder.parent_path();
    const fs::path schema = folder / ("dataset/" + dataset) / "schema.cypher";
    if (std::error_code absent; !fs::is_regular_file(schema, absent)) continue;
    for (const cypher::Statement& step :
         read_script(read_file(schema), schema.string(), Purpose::kHarvest).script) {
      if (std::holds_alternative<cypher::CreateTable>(step.body)) context.note(step);
    }
    break;
  }
  return context;
}

class Harvester {
 public:
  void add(const fs::path& file) {
    ReadScript read = read_script(read_file(file), file.string(), Purpose::kHarvest);
    // Any text has lines that start with a word such as SET.
    const auto is_no_statement = [](const cypher::Statement& step) {
      return is_unparsed(step) || std::holds_alternative<cypher::Reset>(step.body);
    };
    if (std::ranges::all_of(read.script, is_no_statement)) return;
    ++corpus.files;
    corpus.found += read.cypher_left_out;
    if (!read.cut_short.empty()) corpus.unreadable.push_back(read.cut_short);
    const TestContext start = context_of_dataset(file, read.dataset);
    TestContext context = start;
    for (cypher::Statement& statement : read.script) {
      if (std::holds_alternative<cypher::Reset>(statement.body)) {
        context = start;
      } else {
        take(std::move(statement), context);
      }
    }
  }

  Corpus corpus;

 private:
  void take(cypher::Statement statement, TestContext& context) {
    ++corpus.found;
    if (is_unparsed(statement) || reads_files(statement)) return;
    ++corpus.taken;
    statement.spelling = {};
    // A plan would leave the oracles nothing to judge.
    std::erase_if(statement.options, [](const std::string& option) {
      return option == "EXPLAIN" || option == "PROFILE";
    });
    if (statement.query() != nullptr && seen_.insert(cypher::print_body(statement)).second) {
      corpus.scripts.push_back(context.script_for(statement));
    }
    context.note(statement);
  }

  std::unordered_set<std::string> seen_;
};

}  // namespace

Corpus harvest(const std::vector<fs::path>& files) {
  Harvester harvester;
  for (const fs::path& file : files) {
    try {
      harvester.add(file);
    } catch (const InputError& error) {
      harvester.corpus.unreadable.emplace_back(error.what());
    }
  }
  return std::move(harvester.corpus);
}

}  // namespace dinkel::import
