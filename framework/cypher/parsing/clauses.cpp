#include <algorithm>

#include "cypher/parsing/grammar.h"

namespace dinkel::cypher::parsing {
namespace {

std::vector<Clause> clause_list(Cursor& in);

std::string accept_alias(Cursor& in) { return in.accept("AS") ? in.variable() : ""; }

std::string required_alias(Cursor& in) {
  in.expect("AS");
  return in.variable();
}

Query braced_query(Cursor& in) {
  in.expect("{");
  Query body = query(in);
  if (!in.accept("}")) in.expected("a clause or '}'");
  return body;
}

// ---- Reading

Hint hint(Cursor& in) {
  auto kind = in.accept_one<Hint::Kind>({"SCAN", "JOIN ON"}, static_cast<int>(Hint::Kind::kScan));
  if (!kind) {
    if (!in.accept("INDEX")) in.expected("INDEX, SCAN or JOIN ON");
    kind = in.at_name(1) && in.accept("SEEK") ? Hint::Kind::kIndexSeek : Hint::Kind::kIndex;
  }
  Hint result{*kind, in.variable()};
  if (kind == Hint::Kind::kJoin) return result;
  in.expect(":");
  result.label = in.name("a label or a type");
  if (kind == Hint::Kind::kScan) return result;
  in.expect("(");
  result.keys = in.separated(property_key);
  in.expect(")");
  return result;
}

MatchMode match_mode(Cursor& in) {
  if (in.accept("DIFFERENT RELATIONSHIPS") || in.accept("DIFFERENT RELATIONSHIP")) {
    return MatchMode::kDifferentRelationships;
  }
  const bool repeatable = in.accept("REPEATABLE ELEMENTS") || in.accept("REPEATABLE ELEMENT");
  return repeatable ? MatchMode::kRepeatableElements : MatchMode::kNone;
}

Clause match(Cursor& in) {
  Match node{.optional = in.accept("OPTIONAL")};
  in.expect("MATCH");
  node.mode = match_mode(in);
  node.patterns = in.separated(path_pattern);
  while (in.accept("USING")) node.hints.push_back(hint(in));
  node.search = accept_search(in);
  node.where = expression_after(in, "WHERE");
  if (!node.search) node.search = accept_search(in);
  node.join_order = accept_join_order(in);
  return node;
}

Clause unwind(Cursor& in) {
  in.take();
  return Unwind{expression(in), required_alias(in)};
}

Clause load_csv(Cursor& in) {
  in.expect("LOAD CSV");
  const bool with_headers = in.accept("WITH HEADERS");
  in.expect("FROM");
  LoadCsv node{expression(in), required_alias(in), with_headers};
  if (in.accept("FIELDTERMINATOR")) {
    if (!in.at(Token::Kind::kString)) in.expected("a string");
    node.field_terminator = in.take().value;
  }
  return node;
}

Yield yield_item(Cursor& in) { return {in.variable(), accept_alias(in)}; }

Expr procedure_argument(Cursor& in) {
  std::optional<Expr> named = accept_named_argument(in);
  return named ? *std::move(named) : expression(in);
}

Clause call_procedure(Cursor& in, bool optional) {
  CallProcedure node{.name = dotted_name(in), .optional = optional};
  if (in.accept("(")) node.arguments = in.until(")", procedure_argument);
  if (in.accept("YIELD")) {
    node.yield_all = in.accept("*");
    if (!node.yield_all) node.yields = in.separated(yield_item);
  }
  node.where = expression_after(in, "WHERE");
  return node;
}

Clause call_clause(Cursor& in) {
  const bool optional = in.accept("OPTIONAL");
  in.expect("CALL");
  if (in.at_name()) return call_procedure(in, optional);
  CallSubquery node{.optional = optional};
  if (in.accept("( * )")) {
    node.scope = CallSubquery::Scope::kAll;
  } else if (in.accept("(")) {
    node.scope = CallSubquery::Scope::kListed;
    node.imports = in.until(")", variable);
  }
  node.body = braced_query(in);
  node.batching = accept_batching(in);
  return node;
}

// ---- Writing

Update update(Cursor& in, bool with_value) {
  Expr target = expression_from(in, Precedence::kPostfix);
  if (auto* labelled = target.as<HasLabels>(); labelled && labelled->subject.is<Variable>()) {
    return {Update::Kind::kLabels, std::move(labelled->subject), {}, std::move(labelled->labels)};
  }
  Update item{Update::Kind::kProperty, std::move(target)};
  if (with_value && item.target.is<Variable>()) {
    item.kind = in.accept("+=") ? Update::Kind::kAdd : Update::Kind::kReplace;
  } else if (!item.target.is<Property>() && !item.target.is<Subscript>()) {
    in.expected("a property or labels");
  }
  if (!with_value) return item;
  if (item.kind != Update::Kind::kAdd) in.expect("=");
  item.value = expression(in);
  return item;
}

std::vector<Update> assignments(Cursor& in) {
  in.expect("SET");
  return in.separated([](Cursor& rest) { return update(rest, true); });
}

Clause set(Cursor& in) { return Set{assignments(in)}; }

Clause remove(Cursor& in) {
  in.take();
  return Remove{in.separated([](Cursor& rest) { return update(rest, false); })};
}

Clause create(Cursor& in) {
  const bool insert = in.take().keyword == "INSERT";
  return Create{in.separated(path_pattern), insert};
}

Clause merge(Cursor& in) {
  in.take();
  Merge node{path_pattern(in)};
  while (in.accept("ON")) {
    const bool on_create = in.accept("CREATE");
    if (!on_create && !in.accept("MATCH")) in.expected("CREATE or MATCH");
    node.actions.push_back({on_create, assignments(in)});
  }
  return node;
}

Clause deletion(Cursor& in) {
  const bool detach = !in.accept("NODETACH") && in.accept("DETACH");
  in.expect("DELETE");
  return Delete{in.separated(expression), detach};
}

Clause for_each(Cursor& in) {
  in.take();
  in.mark_separator();
  in.expect("(");
  std::string name = in.variable();
  in.expect("IN");
  Foreach node{std::move(name), expression(in)};
  in.expect("|");
  node.body = clause_list(in);
  if (!in.accept(")")) in.expected("a clause or ')'");
  return node;
}

// ---- Projecting

SortKey sort_key(Cursor& in) {
  SortKey key{expression(in), in.accept("DESC") || in.accept("DESCENDING")};
  if (!key.descending && !in.accept("ASC")) in.accept("ASCENDING");
  return key;
}

Paging paging(Cursor& in) {
  Paging node;
  if (in.accept("ORDER")) {
    in.expect("BY");
    node.order = in.separated(sort_key);
  }
  if (in.accept("SKIP") || in.accept("OFFSET")) node.skip = expression(in);
  node.limit = expression_after(in, "LIMIT");
  return node;
}

Item projected_item(Cursor& in) { return {expression(in), accept_alias(in)}; }

Projection projection(Cursor& in) {
  in.take();
  Projection node{.distinct = in.accept("DISTINCT")};
  node.star = in.accept("*");
  if (!node.star || in.accept(",")) node.items = in.separated(projected_item);
  node.paging = paging(in);
  return node;
}

Item binding(Cursor& in) {
  std::string name = in.variable();
  in.expect("=");
  return {expression(in), std::move(name)};
}

Clause with(Cursor& in) { return With{projection(in), expression_after(in, "WHERE")}; }
Clause return_clause(Cursor& in) { return Return{projection(in)}; }
Clause paging_clause(Cursor& in) { return paging(in); }

Clause let(Cursor& in) {
  in.take();
  return Let{in.separated(binding)};
}

Clause filter(Cursor& in) {
  in.take();
  in.accept("WHERE");
  return Filter{expression(in)};
}

Clause finish(Cursor& in) {
  in.take();
  return Finish{};
}

// ---- Queries

// Each rule takes its own first words.
struct ClauseRule {
  std::string_view start;
  Clause (*parse)(Cursor&);
};

constexpr ClauseRule kClauseRules[] = {
    {"MATCH", match},
    {"OPTIONAL CALL", call_clause},
    {"OPTIONAL", match},
    {"CALL", call_clause},
    {"UNWIND", unwind},
    {"LOAD", load_csv},
    {"WITH", with},
    {"RETURN", return_clause},
    {"CREATE", create},
    {"INSERT", create},
    {"MERGE", merge},
    {"SET", set},
    {"REMOVE", remove},
    {"DELETE", deletion},
    {"DETACH", deletion},
    {"NODETACH", deletion},
    {"FOREACH", for_each},
    {"LET", let},
    {"FILTER", filter},
    {"FINISH", finish},
    {"ORDER", paging_clause},
    {"SKIP", paging_clause},
    {"OFFSET", paging_clause},
    {"LIMIT", paging_clause},
};

const ClauseRule* clause_rule(const Cursor& in) {
  const auto* rule = std::ranges::find_if(
      kClauseRules, [&](const ClauseRule& candidate) { return in.at(candidate.start); });
  return rule == std::end(kClauseRules) ? nullptr : rule;
}

std::vector<Clause> clause_list(Cursor& in) {
  const Cursor::Level level(in);
  std::vector<Clause> clauses;
  while (const ClauseRule* rule = clause_rule(in)) clauses.push_back(rule->parse(in));
  if (clauses.empty()) in.expected("a clause");
  return clauses;
}

Query query_of(Clause clause) {
  Query result;
  result.branches.emplace_back().clauses.push_back(std::move(clause));
  return result;
}

Query single_query(Cursor& in) {
  if (in.at("{")) {
    const Cursor::Level level(in);
    return query_of(Braces{braced_query(in)});
  }
  Query result;
  result.branches.push_back({clause_list(in)});
  return result;
}

Query conditional(Cursor& in) {
  When node;
  while (std::optional<Expr> condition = expression_after(in, "WHEN")) {
    in.expect("THEN");
    node.branches.push_back({std::move(condition), single_query(in)});
  }
  if (in.accept("ELSE")) node.branches.push_back({std::nullopt, single_query(in)});
  return query_of(std::move(node));
}

Query stage(Cursor& in) {
  if (in.at("WHEN")) return conditional(in);
  Query result = single_query(in);
  while (in.accept("UNION")) {
    const bool all = !in.accept("DISTINCT") && in.accept("ALL");
    result.branches.push_back({std::move(single_query(in).branches.front().clauses), all});
  }
  return result;
}

}  // namespace

Query query(Cursor& in) {
  std::vector<Query> stages = in.separated(stage, "NEXT");
  return stages.size() == 1 ? std::move(stages.front()) : query_of(Next{std::move(stages)});
}

bool at_query(const Cursor& in) { return clause_rule(in) || in.at("WHEN") || in.at("{"); }

Match match_body(Cursor& in) { return {in.separated(path_pattern), expression_after(in, "WHERE")}; }

}  // namespace dinkel::cypher::parsing
