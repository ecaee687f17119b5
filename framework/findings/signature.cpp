#include "findings/signature.h"

#include <re2/re2.h>

#include <array>

#include "cypher/constructs.h"
#include "cypher/walk.h"
#include "support/text.h"

namespace dinkel::findings {
namespace {

// Messages can hold a whole query plan. What tells bugs apart comes first.
constexpr std::size_t kBytesRead = 2000;
constexpr std::size_t kBytesKept = 110;

// "f(a, (b)) c" becomes "f _ c". A bracket that never closes takes the rest.
std::string without_bracketed_text(std::string_view text) {
  std::string result;
  int depth = 0;
  for (const char c : text) {
    if (c == '(' || c == '[' || c == '{') {
      if (depth++ == 0) result += " _";
    } else if (depth == 0) {
      result += c;
    } else if (c == ')' || c == ']' || c == '}') {
      if (--depth == 0) result += ' ';
    }
  }
  return result;
}

std::string without_names(const std::string& text, const Names& names) {
  static const RE2 kPiece(R"(([\w\pL]+|[^\w\pL]+))");
  re2::StringPiece rest(text);
  std::string result;
  for (std::string piece; RE2::Consume(&rest, kPiece, &piece);) {
    result += names.contains(piece) ? "_" : piece;
  }
  return result;
}

struct Replacement {
  RE2 pattern;
  const char* by;
};

std::string function_name(std::string frame) {
  // Older findings hold offsets into stripped libraries, which change with every build.
  static const RE2 kUnnamed(R"([\w.+-]+\.so\+0x[0-9a-f]+)");
  if (RE2::FullMatch(frame, kUnnamed)) return "";
  static const std::array<Replacement, 4> kDecorations{{
      {R"(\(anonymous namespace\)::)", ""},
      {R"(\s*(\(|\+0x| at | in /).*)", ""},
      {R"(\.(isra|part|constprop|cold|lto_priv)\b.*|\$\d+|\$adapted)", ""},
      {R"(\b<.*>)", ""},
  }};
  for (const auto& [pattern, by] : kDecorations) RE2::GlobalReplace(&frame, pattern, by);
  return std::string(trim(frame));
}

// Many unrelated bugs end in these functions, so their caller says more.
bool is_helper(const std::string& function, const std::string& engine_helpers) {
  static const RE2 kHelper(
      R"(^(0x|\?\?|__|_L?$|(\w+ )?std::))"
      R"(|^(mem(cpy|move|set|cmp)|str(n?cmp|n?cpy|n?len|dup|casecmp|chr)|abort|raise|gsignal)$)"
      R"(|^(\w+_|[a-z]{0,2})(malloc|calloc|realloc|alloc0?|free|strdup)$|^operator (new|delete))");
  return function.empty() || RE2::PartialMatch(function, kHelper) ||
         (!engine_helpers.empty() && RE2::PartialMatch(function, engine_helpers));
}

}  // namespace

std::string mask(std::string_view message, const Names& names) {
  // Engines quote expressions without escaping their strings, so a quotation runs to the last
  // mark of its kind. An apostrophe inside a word opens none.
  static const RE2 kQuoted(R"((^|[^\w])('.*'|".*"|`[^`]*`|['"].*))");
  static const std::array<Replacement, 10> kVariableParts{{
      {R"(\bCASE\b.*\bEND\b)", "_"},
      // Calls that are listed after a colon, as in "not allowed here: min _ , max _".
      {R"(: \w+ _ ?(, \w+ _ ?)*(\.|$))", ": _\\2"},
      {R"((^|\s)/[\w./+-]*/)", "\\1"},
      {R"([\w@#$.-]*\d[\w@#$]*(\.\w+)*)", "_"},
      {R"((?i)\b(boolean|bool|integer|float|double|long|string|list|map|node|edge|vertex|)"
       R"(relationship|path|point|null|number|date|datetime|time|duration|true|false)\b)",
       "_"},
      {R"(\b(ANY|SERIAL|STRUCT|REL|RECURSIVE_REL|TIMESTAMP|INTERVAL|NaN)\b|<[^ ]*>)", "_"},
      // Reduced scripts have one-letter names, so even the article goes.
      {R"((^|[^\w'])[A-Za-z]\b)", "\\1_"},
      {R"(\s+)", " "},
      // A run of blanks is one blank, however long the list or pattern, as in "_, _ or _ --> _".
      {R"(\b_\b(([^\pL_]|\b(or|and)\b)*\b_\b)*)", "_"},
      {R"(^ |[ .:]+$)", ""},
  }};
  const std::string_view start = trim(message).substr(0, kBytesRead);
  std::string text = without_bracketed_text(valid_utf8(start.substr(0, start.find('\n'))));
  RE2::GlobalReplace(&text, kQuoted, "\\1_");
  text = without_names(text, names);
  for (const auto& [pattern, by] : kVariableParts) RE2::GlobalReplace(&text, pattern, by);
  return abbreviate(text, kBytesKept);
}

Names names_in(const cypher::Statement& statement) {
  Names names;
  if (const cypher::Query* query = statement.query()) {
    const auto note = [&](const std::string& name, cypher::NameRole) { names.insert(name); };
    cypher::walk(*query, cypher::ConstVisitor{.name = note});
  }
  return names;
}

std::string top_frame(const std::vector<std::string>& frames, const std::string& helpers) {
  for (const std::string& frame : frames) {
    std::string function = function_name(valid_utf8(frame));
    if (!is_helper(function, helpers)) return function;
  }
  return "";
}

void sign_wrong_result(Failure& failure, std::string_view difference,
                       const cypher::Script& script) {
  const cypher::Constructs all = cypher::constructs_of(script);
  const cypher::Constructs telling = cypher::without_scaffolding(all);
  const cypher::Constructs& shown = telling.empty() ? all : telling;
  failure.signature = difference;
  if (!shown.empty()) failure.signature += " with " + join({shown.begin(), shown.end()}, ", ");
  failure.signature = abbreviate(failure.signature, kBytesKept);
  failure.vague = true;
}

Failure change_of(const cypher::Script& script, std::string_view difference, std::string before,
                  std::string after) {
  Failure failure{.kind = Kind::kWrongResult,
                  .oracle = "version",
                  .message = std::string(difference) + ", compared with the reference",
                  .mismatch = Mismatch{.check = "version",
                                       .reason = "The reference gives this.",
                                       .expected = std::move(before),
                                       .actual = std::move(after)}};
  sign_wrong_result(failure, difference, script);
  return failure;
}

void sign(Failure& failure, const Names& names, const std::string& helpers) {
  const std::string frame = top_frame(failure.frames, helpers);
  // Many functions with no name have the same caller in the program that hosts the engine.
  failure.vague = frame.empty() || failure.frames.front() == "??";
  failure.signature = frame.empty() ? mask(failure.message, names) : "in " + frame;
  if (failure.signature.empty()) failure.signature = "no message";
}

}  // namespace dinkel::findings
