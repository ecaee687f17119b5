#include "campaign/aim.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "cypher/metrics.h"
#include "cypher/printer.h"

namespace dinkel::campaign {
namespace {

// Generating so many cases takes about as long as running ten.
constexpr int kMostDraws = 100;
constexpr std::size_t kClues = 8;
// Only a case that is not chosen can show the way to a function that none has reached.
constexpr std::uint64_t kCasesPerBlindOne = 4;

// Constructs, called functions, keywords and operators, but no names or values.
std::set<std::string> words_of(const cypher::Script& steps) {
  static const RE2 kWord(R"(([a-zA-Z][\w.]*\(|\b[A-Z]{2,}\b| [-+*/%^<>=~]{1,2} ))");
  std::set<std::string> words;
  for (const cypher::Statement& step : steps) {
    for (const cypher::Feature feature : cypher::features_of(step).members())
      words.emplace(name_of(feature));
    const std::string text = cypher::print_body(step);
    re2::StringPiece rest(text);
    for (std::string word; RE2::FindAndConsume(&rest, kWord, &word);) words.insert(word);
  }
  return words;
}

}  // namespace

Aim::Aim(const Coverage& blank, Limits limits) : limits_(limits) {
  for (const auto& [name, cases] : blank.changed) goals_[name] = {};
}

void Aim::learn(const cypher::Script& steps, const Coverage& added) {
  const std::set<std::string> words = words_of(steps);
  const std::scoped_lock lock(mutex_);
  std::vector<std::size_t> numbers;
  for (const std::string& text : words) {
    Word& word = words_.try_emplace(text, Word{words_.size()}).first->second;
    ++word.cases;
    numbers.push_back(word.number);
  }
  for (const auto& [name, cases] : added.changed) {
    Goal& goal = goals_.at(name);
    ++goal.cases;
    goal.with_word.resize(words_.size());
    for (const std::size_t number : numbers) ++goal.with_word[number];
  }
}

// By precision times recall. A word that misleads loses its precision as soon as it is followed.
std::vector<std::string> Aim::clues_to(const Goal& goal) const {
  std::vector<std::pair<double, std::string>> ranked;
  for (const auto& [text, word] : words_) {
    const double both = word.number < goal.with_word.size() ? goal.with_word[word.number] : 0;
    if (both > 0) ranked.emplace_back(both * both / static_cast<double>(word.cases), text);
  }
  std::ranges::sort(ranked, std::greater());
  ranked.resize(std::min(ranked.size(), kClues));
  std::vector<std::string> clues;
  clues.reserve(ranked.size());
  for (auto& [worth, text] : ranked) clues.push_back(std::move(text));
  return clues;
}

std::optional<std::vector<std::string>> Aim::next_clues() {
  const std::scoped_lock lock(mutex_);
  Goal* neediest = nullptr;
  std::size_t reached = 0;
  for (auto& [name, goal] : goals_) {
    reached += goal.cases > 0 ? 1 : 0;
    if (goal.cases == 0 || goal.cases >= limits_.cases_per_function) continue;
    if (neediest == nullptr || goal.cases + goal.tries < neediest->cases + neediest->tries)
      neediest = &goal;
  }
  if (++chosen_ > limits_.blind_cases && reached == 0) return std::nullopt;
  const bool is_blind = reached < goals_.size() && chosen_ % kCasesPerBlindOne == 0;
  if (neediest == nullptr || is_blind) return std::vector<std::string>();
  ++neediest->tries;
  return clues_to(*neediest);
}

std::optional<cypher::Case> Aim::choose(const std::function<cypher::Case()>& draw) {
  const std::optional<std::vector<std::string>> clues = next_clues();
  if (!clues) return std::nullopt;
  std::optional<cypher::Case> best;
  auto best_clue = clues->end();
  for (int draws = 0; !best || (draws < kMostDraws && best_clue != clues->begin()); ++draws) {
    cypher::Case drawn = draw();
    const std::set<std::string> words = words_of(drawn.steps());
    const auto clue =
        std::ranges::find_if(*clues, [&](const std::string& word) { return words.contains(word); });
    if (best && clue >= best_clue) continue;
    best = std::move(drawn);
    best_clue = clue;
  }
  return best;
}

}  // namespace dinkel::campaign
