#include "cypher/printing/writer.h"

namespace dinkel::cypher::printing {
namespace {

void write_hint(Writer& out, const Hint& hint) {
  constexpr std::string_view kKinds[] = {"INDEX ", "INDEX SEEK ", "SCAN ", "JOIN ON "};
  out << " USING " << kKinds[static_cast<int>(hint.kind)] << print_name(hint.variable);
  if (hint.kind == Hint::Kind::kJoin) return;
  out << ":" << print_name(hint.label);
  if (hint.kind == Hint::Kind::kScan) return;
  (out << "(").names(hint.keys);
  out << ")";
}

void write_updates(Writer& out, const std::vector<Update>& items) {
  out.list(items, ", ", [&](const Update& item) {
    out << item.target;
    if (item.labels) out << ":" << *item.labels;
    if (item.value)
      (out << (item.kind == Update::Kind::kAdd ? " += " : " = ")).assigned(*item.value);
  });
}

void write_alias(Writer& out, const std::string& alias) {
  if (!alias.empty()) out << " AS " << print_name(alias);
}

// Every part starts with a space.
void write_paging(Writer& out, const Paging& paging) {
  if (!paging.order.empty()) out << " ORDER BY ";
  out.list(paging.order, ", ",
           [&](const SortKey& key) { out << key.value << (key.descending ? " DESC" : ""); });
  out.optional(" SKIP ", paging.skip);
  out.optional(" LIMIT ", paging.limit);
}

void write_projection(Writer& out, const Projection& projection) {
  if (projection.distinct) out << "DISTINCT ";
  if (projection.star) out << (projection.items.empty() ? "*" : "*, ");
  out.list(projection.items, ", ",
           [&](const Item& item) { write_alias(out << item.value, item.alias); });
  write_paging(out, projection.paging);
}

void write_search(Writer& out, const IndexSearch& search) {
  out << " SEARCH " << print_name(search.variable) << " IN (" << search.index << " FOR ";
  (out << search.value).optional(" WHERE ", search.where);
  out << " LIMIT " << search.limit << ")";
  if (!search.score.empty()) write_alias(out << " SCORE", search.score);
}

void write_batching(Writer& out, const Batching& batching) {
  (out << " IN").optional(" ", batching.concurrency);
  out << (batching.concurrent ? " CONCURRENT TRANSACTIONS" : " TRANSACTIONS");
  if (batching.rows) out << " OF " << *batching.rows << " ROWS";
  if (!batching.on_error.empty()) out << " ON ERROR " << batching.on_error;
  if (!batching.status.empty()) write_alias(out << " REPORT STATUS", batching.status);
}

void write(Writer& out, const Match& node) {
  constexpr std::string_view kModes[] = {"", "DIFFERENT RELATIONSHIPS ", "REPEATABLE ELEMENTS "};
  out << (node.optional ? "OPTIONAL MATCH " : "MATCH ") << kModes[static_cast<int>(node.mode)];
  out.list(node.patterns);
  for (const Hint& hint : node.hints) write_hint(out, hint);
  if (node.search) write_search(out, *node.search);
  out.optional(" WHERE ", node.where);
  if (!node.join_order.empty()) out << " HINT " << node.join_order;
}

void write(Writer& out, const Create& node) {
  (out << (node.insert ? "INSERT " : "CREATE ")).list(node.patterns);
}

void write(Writer& out, const Merge& node) {
  out << "MERGE " << node.pattern;
  for (const MergeAction& action : node.actions) {
    write_updates(out << (action.on_create ? " ON CREATE SET " : " ON MATCH SET "), action.items);
  }
}

void write(Writer& out, const Set& node) { write_updates(out << "SET ", node.items); }
void write(Writer& out, const Remove& node) { write_updates(out << "REMOVE ", node.items); }
void write(Writer& out, const Return& node) { write_projection(out << "RETURN ", node.projection); }
void write(Writer& out, const Filter& node) { out << "FILTER " << node.predicate; }
void write(Writer& out, const Finish& /*node*/) { out << "FINISH"; }
void write(Writer& out, const Next& node) { out.list(node.stages, " NEXT "); }
void write(Writer& out, const Braces& node) { out << "{ " << node.body << " }"; }

void write(Writer& out, const Delete& node) {
  (out << (node.detach ? "DETACH DELETE " : "DELETE ")).list(node.targets);
}

void write(Writer& out, const Unwind& node) {
  write_alias(out << "UNWIND " << node.list, node.variable);
}

void write(Writer& out, const With& node) {
  write_projection(out << "WITH ", node.projection);
  out.optional(" WHERE ", node.where);
}

void write(Writer& out, const Foreach& node) {
  (out << "FOREACH (").iteration(node.variable, node.list);
  (out << " | ").list(node.body, " ");
  out << ")";
}

void write(Writer& out, const CallSubquery& node) {
  out << (node.optional ? "OPTIONAL CALL " : "CALL ");
  if (node.scope == CallSubquery::Scope::kAll) out << "(*) ";
  if (node.scope == CallSubquery::Scope::kListed) {
    (out << "(").names(node.imports);
    out << ") ";
  }
  out << "{ " << node.body << " }";
  if (node.batching) write_batching(out, *node.batching);
}

void write(Writer& out, const CallProcedure& node) {
  out << (node.optional ? "OPTIONAL CALL " : "CALL ") << callee_text(node.name);
  if (node.arguments) {
    (out << "(").list(*node.arguments);
    out << ")";
  }
  if (node.yield_all) out << " YIELD *";
  if (!node.yields.empty()) out << " YIELD ";
  out.list(node.yields, ", ",
           [&](const Yield& item) { write_alias(out << print_name(item.column), item.alias); });
  out.optional(" WHERE ", node.where);
}

void write(Writer& out, const LoadCsv& node) {
  out << (node.with_headers ? "LOAD CSV WITH HEADERS FROM " : "LOAD CSV FROM ") << node.source;
  write_alias(out, node.variable);
  if (node.field_terminator) out << " FIELDTERMINATOR " << print_value(*node.field_terminator);
}

void write(Writer& out, const Let& node) {
  (out << "LET ").list(node.items, ", ", [&](const Item& item) {
    out << print_name(item.alias) << " = " << item.value;
  });
}

void write(Writer& out, const Paging& node) {
  const std::size_t start = out.text.size();
  write_paging(out, node);
  out.text.erase(start, 1);
}

void write(Writer& out, const When& node) {
  out.list(node.branches, " ", [&](const WhenBranch& branch) {
    out.optional("WHEN ", branch.condition);
    out << (branch.condition ? " THEN " : "ELSE ") << branch.body;
  });
}

}  // namespace

Writer& Writer::operator<<(const Clause& clause) {
  clause.visit([this](const auto& node) { write(*this, node); });
  return *this;
}

Writer& Writer::operator<<(const Query& query) {
  for (const Branch& branch : query.branches) {
    if (&branch != query.branches.data()) *this << (branch.union_all ? " UNION ALL " : " UNION ");
    list(branch.clauses, " ");
  }
  return *this;
}

}  // namespace dinkel::cypher::printing
