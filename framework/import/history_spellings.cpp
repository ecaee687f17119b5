#include "import/history_spellings.h"

#include <re2/re2.h>

#include <string>

namespace dinkel::import {

std::optional<cypher::HistoryStep> step_spelled(std::string_view command) {
  static const RE2 kCommand(
      R"((?i)\s*(?:(begin|start\s+transaction)|(commit)|(rollback|abort))(?:\s+(?:transaction|work))?)"
      R"(\s*;?\s*|\s*(?:checkpoint|vacuum|save|bgsave|bgrewriteaof)\s*;?\s*)");
  std::string begins;
  std::string commits;
  std::string rolls_back;
  if (!RE2::FullMatch({command.data(), command.size()}, kCommand, &begins, &commits, &rolls_back))
    return std::nullopt;
  using enum cypher::Control;
  if (!begins.empty()) return {{kBegin}};
  if (!commits.empty()) return {{kCommit}};
  return {{rolls_back.empty() ? kCheckpoint : kRollback}};
}

std::optional<cypher::HistoryStep> step_in_comment(std::string_view line) {
  static const RE2 kComment(R"((?i)\s*(?:--|//|#)\s*(?:(?:session|connection)\s+(\d)\b.*|(:.*)))");
  std::string session;
  std::string step;
  if (!RE2::FullMatch({line.data(), line.size()}, kComment, &session, &step)) return std::nullopt;
  return cypher::parse_history_step(session.empty() ? step : ":session " + session);
}

}  // namespace dinkel::import
