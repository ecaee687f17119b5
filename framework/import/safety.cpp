#include "import/safety.h"

#include <re2/re2.h>

#include <algorithm>
#include <vector>

#include "cypher/history.h"
#include "cypher/printer.h"
#include "import/safe_sql.h"
#include "import/words.h"
#include "support/text.h"
#include "support/unicode.h"

namespace dinkel::import {
namespace {

// All rules read a statement's outline: its tokens in lower case, each followed by a space, without
// comments. A string is `'file'`, `'url'` or `'text'`. Text that does not parse has one too.

std::string_view kind_of_string(std::string_view content) {
  if (starts_ignoring_case(content, "file:")) return "'file'";
  const std::string_view scheme = content.substr(0, content.find('/'));
  return scheme.ends_with(':') || contains(content, "\\") ? "'url'" : "'text'";
}

std::string outline_of(std::string_view text, const cypher::Map& parameters) {
  std::string outline;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = at;
    at = std::max(comment_end(text, at), at + space_length(text.substr(at)));
    if (at > start) continue;
    at = std::max(quoted_end(text, at), at + 1);
    const bool parameter = text[start] == '$';
    while ((parameter || is_word_character(text[start])) && at < text.size() &&
           is_word_character(text[at])) {
      ++at;
    }
    const std::string_view token = text.substr(start, at - start);
    const cypher::Value* value = parameter ? find(parameters, token.substr(1)) : nullptr;
    if (token[0] == '\'' || token[0] == '"') {
      outline += kind_of_string(token.substr(1));
    } else if (value != nullptr && value->as<std::string>()) {
      outline += kind_of_string(*value->as<std::string>());
    } else if (token[0] == '`') {  // a name, never a keyword; its dots may be a procedure's
      const std::string name = replace_all(lower_case(token), "`", "");
      outline += "` " + replace_all(replace_all(name, " ", "_"), ".", " . ");
    } else {
      outline += lower_case(token);
    }
    outline += ' ';
  }
  return outline;
}

std::string_view without_options(std::string_view outline) {
  static const RE2 kOptions(
      R"((?:explain (?:logical |\( [^()]*\) )?|profile |cypher (?:\d+ (?:\. \d+ )?)?(?:\w+ = \S+ )*)*)");
  re2::StringPiece rest(outline.data(), outline.size());
  RE2::Consume(&rest, kOptions);
  return {rest.data(), rest.size()};
}

bool is_slip_for(std::string_view word, std::string_view clause) {
  if (word.size() < clause.size()) std::swap(word, clause);
  if (word.size() == clause.size()) return std::ranges::is_permutation(word, clause);
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(clause, word).in1 - clause.begin());
  return word.substr(same + 1) == clause.substr(same);
}

bool starts_as_listed(std::string_view outline) {
  static const RE2 kListed(
      R"(^(?:(?:match|optional|unwind|with|return|merge|insert|set|remove|delete|nodetach|foreach)"
      R"(|call|let|filter|finish|when|order|skip|offset|limit|create|drop|alter|load|copy|show)"
      R"(|begin|commit|rollback|checkpoint|explain|profile|cypher|\{) |detach delete |comment on ))");
  if (RE2::PartialMatch({outline.data(), outline.size()}, kListed)) return true;
  // A clause with two letters swapped, one too many or one too few is no engine's command either.
  const std::string word = first_word(outline);
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"match", "return", "create", "merge", "unwind"},
      [&](std::string_view clause) { return is_slip_for(word, clause); });
}

// A statement whose outline matches `subject` is refused, unless it matches `allowed` there.
struct SafetyRule {
  LazyRE2 subject;  // its group is the name in the message
  LazyRE2 allowed;
  const char* reaches;
};

// clang-format off
const SafetyRule kSafetyRules[] = {
    {{R"(^(install|force install|uninstall|update|attach|export|import) )"}, {"$^"},
     "files or the network"},
    {{R"(^(use|grant|deny|revoke|start|stop|enable|rename|terminate|deallocate|reallocate|dryrun) )"},
     {"start transaction "}, "other databases or the server"},
    {{R"(^(copy) )"}, {R"(copy (?:` )?\w+ (?:\( [^()]*\) )?from (?:[(\[]|'|\$|glob |read_|\w+_scan ))"},
     "files or programs"},
    {{R"(^(load \S+) )"}, {"load (?:csv|from|with) "}, "a library"},
    {{R"(^((?:create|drop|alter) \w+) )"},
     {R"(\w+ (?:(?:range |text |point |fulltext |vector |lookup |btree |hash |art )?index |constraint )"
      R"(|(?:node |rel )?table |sequence |type |macro )"
      R"(|\w+ = |(?:any|all|shortest|walk|trail|acyclic|shortestpath|allshortestpaths) ))"},
     "more than the graph"},
    {{R"(^(call (?:` )?\w+) = )"},
     {R"(call (?:threads|timeout|var_length_\w+|recursive_\w+|enable_\w+|disable_\w+|progress_\w+)"
      R"(|warning_limit|sparse_frontier_threshold|auto_checkpoint|checkpoint_threshold)"
      R"(|force_checkpoint_on_close|debug_enable_multi_writes) )"},
     "the engine's files"},
    {{R"((?:\{|\bunion|\ball|\bnext) (use) [\w`])"}, {"$^"},
     "other databases"},
    {{R"((?:^| )(load csv) )"}, {R"( ?load csv (?:with headers )?from '(?:file|text)' as )"},
     "the network, unless its source is a literal file: URL"},
    {{R"((?:^| )(dbms|apoc|gds|genai|ai|pg_catalog|ag_catalog|public) \. (?:(?:` )?\w+ \. )*(?:` )?\w+ \()"},
     {R"( ?(?:dbms \. (?:components|procedures|functions) )"
      R"(|apoc \. (?:agg|bitwise|coll|convert|date|map|math|meta|node|nodes|number|path|rel|text) )"
      R"(|ag_catalog \. agtype_|pg_catalog \. (?:sqrt|abs|lower|upper|length|pg_typeof) ))"},
     "more than the graph"},
    {{R"(^call (?:` )?(dbms|apoc|gds) \. [^(]*$)"},
     {R"(call dbms \. (?:components|procedures|functions) )"}, "more than the graph"},
    {{R"((?:^| )(pg_\w+|lo_\w+|load_\w+_from_file|(?:create|drop|alter)_graph|dblink\w*) \()"},
     {" ?pg_typeof "}, "more than the graph"},
};
// clang-format on

std::string in_capitals(std::string text) {
  for (char& c : text) c = c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  return text;
}

std::optional<std::string> breach_of(const SafetyRule& rule, std::string_view outline) {
  const re2::StringPiece text(outline.data(), outline.size());
  re2::StringPiece found[2];
  for (std::size_t at = 0; rule.subject->Match(text, at, text.size(), RE2::UNANCHORED, found, 2);) {
    const auto start = static_cast<std::size_t>(found[0].data() - text.data());
    if (!rule.allowed->Match(text, start, text.size(), RE2::ANCHOR_START, nullptr, 0)) {
      return std::string(found[1].data(), found[1].size());
    }
    at = start + found[0].size() - 1;
  }
  return std::nullopt;
}

bool outline_reads_files(const std::string& outline) {
  static const RE2 kReading(
      R"((?:^| )(?:load (?:csv|from|with headers) |read_\w+ \(|\w+_scan \()"
      R"(|file_info \()|^copy \S+ (?:\( [^()]*\) )?from (?:\( )?(?:[\['$]|glob ))");
  return RE2::PartialMatch(outline, kReading);
}

std::optional<Objection> danger_in(std::string_view outline) {
  for (const SafetyRule& rule : kSafetyRules) {
    if (const std::optional<std::string> name = breach_of(rule, outline)) {
      return Objection{in_capitals(*name) + " is refused: it can reach " + rule.reaches, true};
    }
  }
  if (contains(outline, "'url'") && outline_reads_files(std::string(outline)) &&
      !contains(outline, "load csv ")) {
    return Objection{"reading from a URL is refused: it reaches the network", true};
  }
  return std::nullopt;
}

std::optional<Objection> objection_to_cypher(std::string_view text, const cypher::Map& parameters) {
  std::vector<std::string_view> parts = split_at_semicolons(text);
  // Engines disagree on whether `**/` ends a comment, and so on which `;` is inside a string.
  if (contains(text, "**/") && contains(text, ";")) {
    return Objection{"a comment that ends in `**/` is refused before a `;`", true};
  }
  std::optional<Objection> mild;
  std::string if_sent;
  for (const std::string_view part : parts) {
    const std::string whole = outline_of(part, parameters);
    const std::string_view outline = without_options(whole);
    const bool prose = is_sentence(without_indent(part)) && !is_listed_start(part);
    std::optional<Objection> danger = danger_in(outline);
    // A sentence such as "Start the server" is not sent either, but is no reason to stop.
    if (danger && !prose) return danger;
    if (danger) if_sent = danger->reason;
    if (prose || !starts_as_listed(whole)) mild = {"it is not a Cypher statement", false, if_sent};
  }
  if (parts.empty()) mild = {"it is empty"};
  return mild;
}

std::optional<Objection> objection_to_native(const std::string& text) {
  static const RE2 kConstraint(R"(GRAPH\.CONSTRAINT (?:CREATE|DROP) :graph(?: \w+)+)");
  if (RE2::FullMatch(text, kConstraint)) return std::nullopt;
  const SqlReview review = review_sql(text);
  if (!review.unlisted.empty()) {
    return Objection{review.unlisted + " is refused: it can reach more than the graph", true};
  }
  for (const std::string& query : review.queries) {
    if (std::optional<Objection> danger = danger_in(outline_of(query, {}))) return danger;
  }
  return std::nullopt;
}

}  // namespace

std::optional<Objection> objection_to(const cypher::Statement& statement) {
  if (std::holds_alternative<cypher::Reset>(statement.body) || control_of(statement))
    return std::nullopt;
  const auto* verbatim = std::get_if<cypher::Verbatim>(&statement.body);
  if (verbatim != nullptr && verbatim->kind == cypher::Verbatim::Kind::kNative) {
    return objection_to_native(verbatim->text);
  }
  return objection_to_cypher(cypher::written_body(statement), statement.parameters);
}

std::optional<std::string> danger_of(const cypher::Statement& statement) {
  const std::optional<Objection> objection = objection_to(statement);
  if (!objection || (!objection->dangerous && objection->if_sent.empty())) return std::nullopt;
  return objection->dangerous ? objection->reason : objection->if_sent;
}

bool reads_files(const cypher::Statement& statement) {
  return outline_reads_files(outline_of(cypher::written_body(statement), {}));
}

bool is_listed_start(std::string_view line) {
  line = without_indent(line);
  const bool prose = is_sentence(line) && line.find_first_of("({[=") == kNowhere &&
                     contains(trim(line), " ") && !parses(line.substr(0, line.find(';')));
  return !prose && starts_as_listed(outline_of(line, {}));
}

}  // namespace dinkel::import
