#include "generators/sweeps/plans.h"

#include <algorithm>
#include <map>
#include <utility>

#include "cypher/metrics.h"
#include "cypher/parser.h"
#include "cypher/walk.h"
#include "generators/sweeps/graph.h"
#include "generators/sweeps/notation.h"
#include "generators/sweeps/tables.h"
#include "support/text.h"

namespace dinkel::generators {
namespace {

constexpr int kDraws = 12;  // for one statement; the first half must give several rows
constexpr std::size_t kMostResultRows = 150;
// A new graph costs an engine as much as dozens of statements on it.
constexpr int kReadsPerCase = 6;
constexpr int kWritesPerCase = 4;
constexpr int kWritesPerSetting = 3;
constexpr int kFailuresPerCase = 4;
constexpr int kProfiledPerCase = 40;
constexpr int kIllFormedPerCase = 48;
constexpr std::size_t kLeastOwnTurns = 8;  // before one of a few own outlines comes again
constexpr int kOptionPercent = 20;

// Where an outline's @i comes from.
enum class Framing { kAlone, kParameter, kAfterRows, kInSubquery, kThenFails };

std::vector<Clause> clauses_in(const std::string& text) {
  return std::move(parse_statement(text).query()->branches.front().clauses);
}

std::vector<Clause> outer_rows(Random& random) {
  std::vector<Clause> clauses = clauses_in(expand("@outer RETURN i", random));
  clauses.pop_back();
  return clauses;
}

void prepend(Query& query, const std::vector<Clause>& clauses) {
  for (Branch& branch : query.branches) {
    branch.clauses.insert(branch.clauses.begin(), clauses.begin(), clauses.end());
  }
}

Query in_subquery(Query body, const Dialect& dialect, Random& random) {
  std::vector<Clause> clauses = outer_rows(random);
  const bool counts = dialect.has(Feature::kCountSubquery) && !writes(body) &&
                      (!dialect.has(Feature::kCallSubquery) || random.percent(25));
  if (counts) {
    if (dialect.has(Trait::kSubqueriesOnlyMatch)) body.branches.front().clauses.pop_back();
    Subquery count{Subquery::Kind::kCount, std::move(body)};
    clauses.emplace_back(Return{{{{Variable{"i"}}, {std::move(count), "found"}}}});
  } else {
    prepend(body, {With{{{{Variable{"i"}}}}}});
    clauses.emplace_back(CallSubquery{std::move(body)});
    clauses.push_back(clauses_in("RETURN i, x, y").front());
  }
  return {{{std::move(clauses)}}};
}

void append_failure(Query& query) {
  std::vector<Clause>& clauses = query.branches.front().clauses;
  clauses.back() = With{clauses.back().as<Return>()->projection};
  for (Clause& clause : clauses_in("UNWIND [1, 0] AS z RETURN x, y, 1 / z AS quotient")) {
    clauses.push_back(std::move(clause));
  }
}

bool is_barred(const std::string& text, const Dialect& dialect) {
  return std::ranges::any_of(dialect.traits.members(), [&](Trait trait) {
    return contains(text, "/*" + std::string(name_of(trait)) + "*/");
  });
}

// None if the dialect does not allow what was drawn.
std::optional<Statement> draw_outline(std::string_view outline, Framing framing,
                                      const Rehearsal& script, Random& random) {
  const Dialect& dialect = script.dialect();
  const bool has_rows = framing == Framing::kAfterRows || framing == Framing::kInSubquery;
  const std::string text =
      expand(outline, random, framing == Framing::kParameter ? "$i" : (has_rows ? "i" : ""));
  if (is_barred(text, dialect)) return std::nullopt;
  Statement statement = parse_statement(text);
  Query& query = *statement.query();
  if (contains(text, "$i")) put(statement.parameters, "i", random.between(0, 3));
  if (framing == Framing::kAfterRows) prepend(query, outer_rows(random));
  if (framing == Framing::kInSubquery) query = in_subquery(std::move(query), dialect, random);
  if (framing == Framing::kThenFails) append_failure(query);
  if (!dialect.execution_options.empty() && random.percent(kOptionPercent)) {
    statement.options.push_back(random.one_of(dialect.execution_options));
  }
  // What engines disagree on is where they have bugs. It may be refused, so it runs only plainly.
  const Formed form = script.form_of(statement);
  if (form == Formed::kIll || (form == Formed::kUnknown && framing != Framing::kAlone))
    return std::nullopt;
  return statement;
}

// What the reference interpreter leaves open by its nature, so that drawing again would not help.
bool is_beyond_model(const Statement& statement) {
  bool reads_ids = false;
  walk(*statement.query(), ConstVisitor{.expr = [&](const Expr& expr) {
    reads_ids = reads_ids || (expr.is<FunctionCall>() && expr.as<FunctionCall>()->name == "id");
    return true;
  }});
  return reads_ids || features_of(statement).has(Feature::kCallProcedure);
}

bool is_telling(const Statement& statement, const Rehearsal::Trial& trial, Framing framing) {
  if ((framing == Framing::kThenFails) != (trial.forecast == Forecast::kFails)) return false;
  return trial.forecast == Forecast::kFails || is_beyond_model(statement) ||
         (trial.forecast == Forecast::kDetermined && trial.rows <= kMostResultRows);
}

// Adds a statement of the outline, unless no draw is well formed and has a determined result.
void add_outline(Rehearsal& script, std::string_view outline, Framing framing, Random& random) {
  for (int draw = 0; draw < kDraws; ++draw) {
    std::optional<Statement> drawn = draw_outline(outline, framing, script, random);
    if (!drawn) continue;
    Statement& statement = *drawn;
    Rehearsal::Trial trial = script.try_out(statement);
    const bool too_few = trial.forecast == Forecast::kDetermined &&
                         std::cmp_less(trial.rows, draw < 2 ? 2 : (draw < kDraws / 2 ? 1 : 0));
    if (too_few || !is_telling(statement, trial, framing)) continue;
    script.add(statement, std::move(trial));
    if (find(statement.parameters, "i") == nullptr) return;

    // An engine may keep the plan, and must not keep the values.
    for (Field& parameter : statement.parameters) {
      if (parameter.key == "i")
        parameter.value = (*parameter.value.as<std::int64_t>() + random.between(1, 3)) % 4;
    }
    trial = script.try_out(statement);
    if (is_telling(statement, trial, framing)) script.add(std::move(statement), std::move(trial));
    return;
  }
}

// The plans are there already, so another graph costs only their runs.
void repeat_on_another_graph(Rehearsal& script, Random& random) {
  const Script planned = script.statements();
  if (!redraw_graph(script, random)) return;
  for (const Statement& statement : planned) {
    Rehearsal::Trial trial = script.try_out(statement);
    if (is_telling(statement, trial, Framing::kAlone) && !is_beyond_model(statement))
      script.add(statement, std::move(trial));
  }
}

std::vector<Entries> allowed_outlines(const Entries& outlines, Rehearsal script) {
  Random random(1);
  set_up_graph(script, Indexes::kNone, random);
  Entries allowed;
  std::ranges::copy_if(outlines, std::back_inserter(allowed), [&](const Entry& outline) {
    for (int draw = 0; draw < kDraws; ++draw) {
      if (draw_outline(outline.text, Framing::kAlone, script, random)) return true;
    }
    return false;
  });
  return by_kind(allowed);
}

// The first of each kind, and then all kinds at an even pace, so that a short gate meets each.
Entries in_turns(const std::vector<Entries>& kinds) {
  std::multimap<double, Entry> by_progress;
  for (const Entries& kind : kinds) {
    for (std::size_t at = 0; at < kind.size(); ++at)
      by_progress.emplace(static_cast<double>(at) / static_cast<double>(kind.size()), kind[at]);
  }
  Entries outlines;
  for (const auto& [progress, outline] : by_progress) outlines.push_back(outline);
  return outlines;
}

const std::string& outline_at(const Entries& outlines, std::uint64_t turn) {
  return outlines[turn % outlines.size()].text;
}

}  // namespace

PlanSweeps::PlanSweeps(const Rehearsal& start)
    : read_kinds_(allowed_outlines(table("reads"), start)),
      write_kinds_(allowed_outlines(table("writes"), start)),
      reading_(in_turns(read_kinds_)),
      writing_(in_turns(write_kinds_)) {
  for (const Outline& outline : start.dialect().specialities.outlines) {
    std::ranges::for_each(outline.steps, check_notation);
  }
}

void PlanSweeps::reads(Rehearsal& script, std::uint64_t turn, Random& random) const {
  if (reading_.empty()) return;
  const std::uint64_t round = turn * kReadsPerCase / reading_.size();
  set_up_graph(script, round % 2 == 0 ? Indexes::kMany : Indexes::kSome, random);
  for (std::uint64_t at = turn * kReadsPerCase; at < (turn + 1) * kReadsPerCase; ++at) {
    const std::string& outline = outline_at(reading_, at);
    const bool surveys = at % reading_.size() < read_kinds_.size();
    for (const std::string& alone : surveys ? each_alternative(outline) : std::vector{outline})
      add_outline(script, alone, Framing::kAlone, random);
    for (const Framing framing : {Framing::kParameter, Framing::kAfterRows, Framing::kInSubquery})
      add_outline(script, outline, framing, random);
  }
  if (script.dialect().specialities.slow_planner) repeat_on_another_graph(script, random);
}

std::uint64_t PlanSweeps::first_reads() const {
  return (read_kinds_.size() + kReadsPerCase - 1) / kReadsPerCase;
}

std::uint64_t PlanSweeps::first_writes() const {
  return (write_kinds_.size() + kWritesPerCase - 1) / kWritesPerCase;
}

void PlanSweeps::under_setting(Rehearsal& script, const std::string& step, Random& random) const {
  script.set_up_as_it_is(parse_or_keep(step));
  set_up_graph(script, Indexes::kSome, random);
  const auto add_one_of = [&](const Entries& outlines) {
    const Framing framing =
        random.one_of({Framing::kAlone, Framing::kParameter, Framing::kAfterRows});
    add_outline(script, random.one_of(outlines).text, framing, random);
  };
  std::ranges::for_each(read_kinds_, add_one_of);
  for (int i = 0; i < kWritesPerSetting && !writing_.empty(); ++i) add_one_of(writing_);
}

void PlanSweeps::profiled_reads(Rehearsal& script, std::uint64_t turn, Random& random) const {
  if (reading_.empty()) return;
  set_up_graph(script, Indexes::kMany, random);
  for (int i = 0; i < kProfiledPerCase; ++i) {
    const std::string_view outline = outline_at(reading_, turn * kProfiledPerCase + i);
    std::optional<Statement> drawn = draw_outline(outline, Framing::kAlone, script, random);
    if (!drawn || !is_telling(*drawn, script.try_out(*drawn), Framing::kAlone)) continue;
    drawn->options.emplace_back("PROFILE");
    script.add(*std::move(drawn));
  }
}

void PlanSweeps::read_back(Rehearsal& script, Random& random) const {
  add_outline(script, "@readback", Framing::kAlone, random);
  if (!reading_.empty()) add_outline(script, random.one_of(reading_).text, Framing::kAlone, random);
}

void PlanSweeps::writes(Rehearsal& script, std::uint64_t turn, Random& random) const {
  if (writing_.empty()) return;
  set_up_graph(script, random.one_of({Indexes::kMany, Indexes::kSome}), random);
  for (std::uint64_t at = turn * kWritesPerCase; at < (turn + 1) * kWritesPerCase; ++at) {
    const std::string& outline = outline_at(writing_, at);
    const bool surveys = at < write_kinds_.size();
    for (const std::string& alone : surveys ? each_alternative(outline) : std::vector{outline})
      add_outline(script, alone, random.one_of({Framing::kAlone, Framing::kParameter}), random);
    add_outline(script, "@readback", Framing::kAlone, random);
    add_outline(script, outline, random.one_of({Framing::kAfterRows, Framing::kInSubquery}),
                random);
    read_back(script, random);
  }
}

void PlanSweeps::failing_writes(Rehearsal& script, std::uint64_t turn, Random& random) const {
  if (writing_.empty()) return;
  script.mark_provoking();
  set_up_graph(script, random.one_of({Indexes::kMany, Indexes::kSome}), random);
  for (int i = 0; i < kFailuresPerCase; ++i) {
    add_outline(script, outline_at(writing_, turn * kFailuresPerCase + i), Framing::kThenFails,
                random);
    read_back(script, random);
  }
  add_outline(script, random.one_of(writing_).text, Framing::kAlone, random);
}

void PlanSweeps::own(Rehearsal& script, std::uint64_t turn, Random& random) const {
  const std::vector<Outline>& outlines = script.dialect().specialities.outlines;
  std::vector<std::string> settings;
  for (const Setting& setting : script.dialect().settings)
    settings.insert(settings.end(), setting.statements.begin(), setting.statements.end());
  const std::size_t round = std::max(outlines.size() + settings.size() + 1, kLeastOwnTurns);
  const std::size_t at = turn % round;
  if (at == round - 1) profiled_reads(script, turn / round, random);
  if (at >= outlines.size()) {
    if (at - outlines.size() < settings.size())
      under_setting(script, settings[at - outlines.size()], random);
    return;
  }
  const Outline& outline = outlines[at];
  if (outline.provokes_error) script.mark_provoking();
  script.mark_engines_own();
  set_up_graph(script, Indexes::kNone, random);
  for (const std::string& step : outline.steps) {
    Statement statement = parse_or_keep(expand(step, random));
    // An engine may have constraints although Algorithm 1 does not use them there.
    const bool is_constraint = std::holds_alternative<CreateConstraint>(statement.body);
    if (!(is_constraint && script.dialect().history.has_constraints) &&
        !script.has_features_of(statement))
      return;
    script.add_as_it_is(std::move(statement));
  }
}

void sweep_ill_formed(Rehearsal& script, std::uint64_t turn, Random& random) {
  script.mark_wild();
  set_up_graph(script, Indexes::kNone, random);
  const Entries& outlines = table("ill_formed");
  for (int i = 0; i < kIllFormedPerCase; ++i) {
    const Entry& outline = outlines[(turn * kIllFormedPerCase + i) % outlines.size()];
    script.add(parse_or_keep(expand(outline.text, random)));
  }
}

}  // namespace dinkel::generators
