#include "bisect/same_bug.h"

#include <re2/re2.h>

#include <algorithm>
#include <set>
#include <vector>

#include "findings/signature.h"
#include "support/text.h"

namespace dinkel::bisect {
namespace {

using Words = std::set<std::string>;

Words words_matching(const std::string& text, const RE2& pattern) {
  Words words;
  re2::StringPiece rest(text);
  for (std::string word; RE2::FindAndConsume(&rest, pattern, &word);) {
    words.insert(lower_case(word));
  }
  return words;
}

// Alike after a move to a namespace, a change of naming style, or an added word.
bool alike_names(const std::string& left, const std::string& right) {
  static const RE2 kWord("([A-Z]?[a-z]+|[A-Z]+)");
  const Words one = words_matching(left, kWord);
  const Words other = words_matching(right, kWord);
  return !one.empty() && !other.empty() &&
         (std::ranges::includes(one, other) || std::ranges::includes(other, one));
}

// Most words are shared, and so are the last and all that look like code: two assertions differ in
// nothing else.
bool alike_messages(std::string_view left, std::string_view right) {
  static const RE2 kWord("([A-Za-z]{2,})");
  static const RE2 kCode(R"(([A-Za-z]+(?:_|::|\.|->)[A-Za-z][\w:.>-]*|[a-z]+[A-Z]\w*|[<>!=]=?))");
  static const RE2 kLast("([A-Za-z]+)[^A-Za-z]*$");
  const std::string one = findings::mask(left);
  const std::string other = findings::mask(right);
  if (one == other) return true;
  if (words_matching(one, kCode) != words_matching(other, kCode)) return false;
  if (words_matching(one, kLast) != words_matching(other, kLast)) return false;
  const Words first = words_matching(one, kWord);
  const Words second = words_matching(other, kWord);
  const auto shared = static_cast<std::size_t>(
      std::ranges::count_if(first, [&](const std::string& word) { return second.contains(word); }));
  return shared >= 3 && shared * 4 >= std::max(first.size(), second.size()) * 3;
}

// The engine's innermost functions: where it failed, and two callers.
std::vector<std::string> innermost_functions(const findings::Failure& failure) {
  std::vector<std::string> functions;
  for (const std::string& frame : failure.frames) {
    std::string function = findings::top_frame({frame});
    const bool reached = !functions.empty() || failure.signature == "in " + function;
    if (reached && !function.empty() && functions.size() < 3)
      functions.push_back(std::move(function));
  }
  return functions;
}

// What a rejection is about: the first thing that it quotes, or else its last word.
std::string offender(std::string_view message) {
  static const RE2 kQuoted(R"((?:^|\W)['"`]([^'"`]+)['"`])");
  static const RE2 kLastWord(R"(([A-Za-z][\w<>]*)\W*(?:\([^()]*\d.*)?$)");
  const std::string line = valid_utf8(message.substr(0, message.find('\n')));
  std::string found;
  if (!RE2::PartialMatch(line, kQuoted, &found)) RE2::PartialMatch(line, kLastWord, &found);
  return lower_case(found);
}

}  // namespace

bool same_bug(const SeenFailure& reference, const SeenFailure& seen) {
  if (reference.failure.kind != seen.failure.kind) return false;
  const bool same_signature = findings::same_failure(reference.failure, seen.failure);
  if (same_signature && !reference.failure.vague) return true;

  if (reference.step && reference.step != seen.step) return false;
  if (!reference.code.empty() && reference.code != seen.code) return false;
  if (same_signature) return true;

  const bool message = alike_messages(reference.failure.message, seen.failure.message);
  const auto expected = innermost_functions(reference.failure);
  const auto actual = innermost_functions(seen.failure);
  if (expected.empty() || actual.empty()) return message;

  const bool name = alike_names(expected.front(), actual.front());
  const bool callers =
      expected.size() > 1 && std::equal(expected.begin() + 1, expected.end(), actual.begin() + 1,
                                        actual.end(), alike_names);
  // Unrelated crashes have one message, such as "SIGSEGV", and often the same callers too.
  if (seen.failure.kind == findings::Kind::kCrash) return message && name && callers;
  return message && (name || callers);
}

bool same_complaint(std::string_view reference, std::string_view seen) {
  const std::string about = offender(reference);
  if (about != offender(seen)) return false;
  // What a parser lists as expected grows with its grammar.
  const auto opening = [](std::string_view text) { return text.substr(0, text.find("expected")); };
  return alike_messages(reference, seen) || alike_messages(opening(reference), opening(seen));
}

}  // namespace dinkel::bisect
