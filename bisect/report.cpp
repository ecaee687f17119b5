#include "bisect/report.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "engine/supervision/log_file.h"
#include "support/text.h"

namespace dinkel::bisect {
namespace {

using Status = Answer::Status;

constexpr std::size_t kCandidatesPrinted = 30;

std::string counted(std::integral auto count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

const char* unit_of(const Report& report) { return report.commits ? "commit" : "release"; }

std::string title(const Point& point) {
  return point.date.empty() ? point.id : point.id.substr(0, 12) + " " + point.subject;
}

const Evidence& evidence_at(const Result& result, Node node) {
  static const Evidence kUntested;
  const auto test = std::ranges::find(result.tests, node, &Result::Test::node);
  return test == result.tests.end() ? kUntested : test->evidence;
}

// The results that share a commit or release, in the order of their first.
std::vector<std::vector<const Result*>> groups_of(const Report& report) {
  std::vector<std::vector<const Result*>> groups;
  for (const Result& result : report.results) {
    if (!result.found()) continue;
    const auto group = std::ranges::find(groups, result.points[0].id,
                                         [](const auto& one) { return one[0]->points[0].id; });
    (group == groups.end() ? groups.emplace_back() : *group).push_back(&result);
  }
  return groups;
}

std::string headline(const Report& report, const Result& result) {
  if (!result.answer) return "interrupted; the same command resumes it";
  const std::string point = title(result.points.front());
  const char* verb = result.goal.fix ? "fixed" : "introduced";
  switch (result.answer->status) {
    case Status::kFound: return fmt::format("{} by {} {}", verb, unit_of(report), point);
    case Status::kCandidates:
      return fmt::format("{} by one of {}; skips hide which", verb,
                         counted(result.points.size(), unit_of(report)));
    case Status::kAsOldAsHistory:
      return fmt::format("as old as the history: the first {}, {}, has the bug", unit_of(report),
                         point);
    case Status::kNotReproduced:
      return result.goal.bad()
                 ? "does not reproduce at the bad end, " + point + "; give an older one as --bad"
                 : "does not reproduce back to " + point + "; give --bad";
    case Status::kGoodEndFails:
      return (result.goal.fix ? "not fixed at " : "the good end has the bug too: ") + point;
    case Status::kEndSkipped: return "cannot judge an end of the search, " + point;
    case Status::kAtLeastAsOld:
      return fmt::format("at least as old as {} {}; the older ones that were tried do not {}",
                         unit_of(report), point, report.commits ? "build" : "start");
  }
  return {};
}

std::vector<std::string> candidate_lines(const Result& result) {
  std::vector<std::string> lines;
  bool other_failure = false;
  for (std::size_t index = 0; index < result.points.size(); ++index) {
    const Evidence& evidence = evidence_at(result, result.answer->nodes[index]);
    other_failure |= evidence.verdict == Verdict::kDifferentFailure;
    if (index >= kCandidatesPrinted) continue;
    const std::string why = abbreviate(evidence.note.substr(0, evidence.note.find('\n')), 100);
    lines.push_back(title(result.points[index]) + (why.empty() ? "" : " (" + why + ")"));
  }
  if (result.points.size() > kCandidatesPrinted) lines.emplace_back("... --json lists them all");
  if (other_failure)
    lines.emplace_back("If one of these failures is the same bug, say so with --match.");
  return lines;
}

std::vector<std::string> end_lines(const Evidence& evidence) {
  if (evidence.note.empty()) return {};
  std::vector<std::string> lines = split_lines(evidence.note);
  if (evidence.verdict == Verdict::kClean) lines[0] = "an ordinary error: " + lines[0];
  if (evidence.verdict == Verdict::kDifferentFailure) lines[0] = "another failure: " + lines[0];
  if (evidence.verdict != Verdict::kUnbuildable) {
    lines.emplace_back("If that is the bug, say so with --match.");
  }
  if (std::error_code evicted; !evidence.log.empty() && fs::exists(evidence.log, evicted)) {
    lines.push_back("log: " + evidence.log.string());
    const std::string log = read_file(evidence.log, std::size_t{1} << 32);
    for (const std::string& line : split_lines(engine::last_lines(log, 15))) {
      lines.push_back("| " + abbreviate(line, 300));
    }
  }
  return lines;
}

std::vector<std::string> detail_lines(const Report& report, const Result& result) {
  std::vector<std::string> lines;
  if (const findings::Failure* failure = result.bug.failure()) {
    lines.push_back(fmt::format("bug: {}: {}", name_of(failure->kind), failure->signature));
  }
  if (const HitRate& rate = result.bug.rate; rate.hits > 0 && rate.flaky()) {
    lines.push_back(fmt::format("flaky: it showed in {} of {} runs", rate.hits, rate.runs));
  }
  if (result.found()) {
    if (report.commits) lines.push_back("commit: " + result.points[0].id);
    if (report.commits) lines.push_back("date: " + result.points[0].date);
    if (!result.goal.fix) {
      lines.push_back(
          fmt::format("age: {}{} before the bad end",
                      report.commits ? counted(result.age_in_days, "day") + " and " : "",
                      counted(result.age_in_nodes, unit_of(report))));
    }
    if (result.rejection) {
      lines.push_back(fmt::format("note: {} rejects the query, which counts as clean: {}",
                                  result.rejection->point.id.substr(0, 12),
                                  result.rejection->evidence.note));
    }
  } else if (result.answer && result.answer->status == Status::kAtLeastAsOld) {
    // The search ends just below the answer, so the last failure is the one to mend.
    const auto broken =
        std::ranges::find(result.tests.rbegin(), result.tests.rend(), Verdict::kUnbuildable,
                          [](const auto& test) { return test.evidence.verdict; });
    lines.push_back("cannot use " + title(broken->point) + ":");
    for (std::string& line : end_lines(broken->evidence)) lines.push_back(std::move(line));
  } else if (result.answer) {
    const auto more = result.answer->status == Status::kCandidates
                          ? candidate_lines(result)
                          : end_lines(evidence_at(result, result.answer->nodes[0]));
    lines.insert(lines.end(), more.begin(), more.end());
  }
  lines.push_back(fmt::format("cost: {}, {} tested", counted(result.builds, "build"),
                              counted(result.tests.size(), unit_of(report))));
  return lines;
}

nlohmann::ordered_json point_json(const Report& report, const Point& point) {
  if (!report.commits) return {{"release", point.id}};
  return {{"commit", point.id}, {"subject", point.subject}, {"date", point.date}};
}

nlohmann::ordered_json result_json(const Report& report, const Result& result) {
  static constexpr std::array kStatusNames = {
      "found",          "candidates",  "as-old-as-history", "not-reproduced",
      "good-end-fails", "end-skipped", "at-least-as-old"};
  nlohmann::ordered_json json = {
      {"query", result.bug.input.path.string()},
      {"status", result.answer ? kStatusNames.at(static_cast<std::size_t>(result.answer->status))
                               : "interrupted"},
      {"message", headline(report, result)}};
  if (result.found()) json.update(point_json(report, result.points[0]));
  if (result.found() && !result.goal.fix) {
    if (report.commits) json["age_days"] = result.age_in_days;
    json[fmt::format("age_{}s", unit_of(report))] = result.age_in_nodes;
  }
  if (result.answer && result.answer->status == Status::kCandidates) {
    for (const Point& point : result.points) json["candidates"].push_back(point.id);
  }
  if (result.answer && result.answer->status == Status::kAtLeastAsOld) {
    json["at_least_as_old_as"] = result.points[0].id;
  }
  if (result.rejection) json["rejected"] = result.rejection->evidence.note;
  if (const findings::Failure* failure = result.bug.failure()) {
    json.update({{"kind", name_of(failure->kind)}, {"signature", failure->signature}});
  }
  if (result.bug.input.finding) json["id"] = result.bug.input.finding->id;
  json["flaky"] = result.bug.rate.hits > 0 && result.bug.rate.flaky();
  json["builds"] = result.builds;
  json["tests"] = nlohmann::ordered_json::array();
  for (const auto& [node, point, evidence] : result.tests) {
    auto& test = json["tests"].emplace_back();
    test = {{unit_of(report), point.id}, {"verdict", name_of(evidence.verdict)}};
    if (!evidence.note.empty()) test["note"] = evidence.note;
    if (!evidence.log.empty()) test["log"] = evidence.log.string();
  }
  return json;
}

}  // namespace

std::string printable(std::string_view text) {
  std::string line = valid_utf8(text);
  std::ranges::replace_if(line, [](unsigned char c) { return c < ' ' || c == 0x7f; }, ' ');
  return line;
}

std::string report_text(const Report& report) {
  std::string text;
  for (const Result& result : report.results) {
    text += printable(result.bug.input.path.string() + ": " + headline(report, result)) + "\n";
    for (const auto& line : detail_lines(report, result)) text += "  " + printable(line) + "\n";
  }
  if (!report.advice.empty()) text += printable(report.advice) + "\n";
  if (report.results.size() < 2) return text;
  const auto groups = groups_of(report);
  text += fmt::format("\n{} queries, {}, {}\n", report.results.size(),
                      counted(groups.size(), unit_of(report)), counted(report.builds, "build"));
  for (const auto& group : groups) {
    text += printable(title(group[0]->points[0])) + "\n";
    for (const Result* result : group) {
      text += "  - " + printable(result->bug.input.path.string()) + "\n";
    }
  }
  return text;
}

std::string report_json(const Report& report) {
  nlohmann::ordered_json json = {{"engine", report.engine},
                                 {"builds", report.builds},
                                 {"results", nlohmann::ordered_json::array()},
                                 {"groups", nlohmann::ordered_json::array()}};
  for (const Result& result : report.results)
    json["results"].push_back(result_json(report, result));
  for (const auto& group : groups_of(report)) {
    auto& entry = json["groups"].emplace_back(point_json(report, group[0]->points[0]));
    for (const Result* result : group) entry["queries"].push_back(result->bug.input.path.string());
  }
  return json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
}

void attribute_findings(const Report& report) {
  for (const Result& result : report.results) {
    const fs::path& path = result.bug.input.path;
    const bool candidates = result.answer && result.answer->status == Status::kCandidates;
    if (!result.bug.input.finding || !fs::is_regular_file(path)) continue;
    if (!result.found() && !candidates) continue;

    findings::Attribution attribution;
    if (candidates) {
      for (const Point& point : result.points) attribution.candidates.push_back(point.id);
    } else {
      const Point& point = result.points[0];
      attribution = {.subject = point.subject, .date = point.date};
      (report.commits ? attribution.commit : attribution.release) = point.id;
    }
    findings::Finding finding = findings::read_finding(path);  // it may have been edited since
    auto& field = result.goal.fix ? finding.fixed_by : finding.attribution;
    if (field == attribution || (field && !field->commit.empty() && attribution.commit.empty())) {
      continue;
    }
    field = attribution;
    findings::write_finding(path, finding);
  }
}

int exit_code(const Report& report) {
  const auto unbuildable_end = [](const Result& result) {
    return result.answer && result.answer->status == Status::kEndSkipped &&
           evidence_at(result, result.answer->nodes[0]).verdict == Verdict::kUnbuildable;
  };
  if (std::ranges::all_of(report.results, &Result::found)) return 0;
  return std::ranges::all_of(report.results, unbuildable_end) ? kCannotRun : 1;
}

}  // namespace dinkel::bisect
