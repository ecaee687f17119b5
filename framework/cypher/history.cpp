#include "cypher/history.h"

#include <algorithm>
#include <array>

#include "support/text.h"

namespace dinkel::cypher {
namespace {

constexpr std::array<std::string_view, static_cast<std::size_t>(Control::kCount)> kControlNames = {
    ":begin",  ":commit", ":rollback", ":session", ":checkpoint",
    ":reopen", ":kill",   ":replica",  ":overlap"};

}  // namespace

std::string_view name_of(Control kind) { return kControlNames.at(static_cast<std::size_t>(kind)); }

std::optional<HistoryStep> parse_history_step(std::string_view text) {
  text = trim(text);
  if (!text.starts_with(':')) return std::nullopt;
  if (text.ends_with(';')) text.remove_suffix(1);
  const std::string name = lower_case(text.substr(0, text.find_first_of(" \t")));
  const auto* found = std::ranges::find(kControlNames, name);
  if (found == kControlNames.end()) return std::nullopt;
  const auto kind = static_cast<Control>(found - kControlNames.begin());
  const std::string_view argument = trim(text.substr(name.size()));
  if (kind != Control::kSession)
    return argument.empty() ? std::optional(HistoryStep{kind}) : std::nullopt;
  const int session = argument.size() == 1 ? argument[0] - '0' : 0;
  if (session < 1 || session > kMostSessions) return std::nullopt;
  return HistoryStep{kind, session};
}

Statement statement_of(HistoryStep step) {
  std::string text(name_of(step.kind));
  if (step.kind == Control::kSession) text += " " + std::to_string(step.session);
  return {Verbatim{std::move(text), Verbatim::Kind::kControl}};
}

std::optional<HistoryStep> control_of(const Statement& statement) {
  const auto* verbatim = std::get_if<Verbatim>(&statement.body);
  if (verbatim == nullptr || verbatim->kind != Verbatim::Kind::kControl) return std::nullopt;
  return parse_history_step(verbatim->text);
}

bool is_step(const Statement& statement, Control kind) {
  const std::optional<HistoryStep> step = control_of(statement);
  return step && step->kind == kind;
}

bool ends_connections(Control kind) {
  return kind == Control::kReopen || kind == Control::kKill || kind == Control::kReplica;
}

EnumSet<Control> controls_in(const Script& script) {
  EnumSet<Control> kinds;
  for (const Statement& statement : script) {
    if (const std::optional<HistoryStep> step = control_of(statement)) kinds.set(step->kind);
  }
  return kinds;
}

bool is_history(const Script& script) { return !controls_in(script).empty(); }

}  // namespace dinkel::cypher
