#include "cypher/walk.h"
#include "generators/clauses/productions.h"
#include "generators/expressions/expression.h"
#include "generators/guide.h"

namespace dinkel::generators::clauses {
namespace {

// Each run of a subquery sees what the runs before it wrote, so a graph can double with every row.
constexpr double kMostRowsForWritingSubquery = 3;

// The place inside a body that runs once for each row. What one run deletes is already gone at the
// start of the next, so whether it may delete is settled before it is generated.
Place body_place(Draft& draft, bool may_write) {
  const bool may_delete =
      may_write && draft.place.may_delete && draft.chance(&Weights::body_deletes);
  if (may_delete) draft.context.note_any_deletion();
  return {.nesting = draft.place.nesting + 1,
          .may_write = may_write,
          .may_delete = may_delete,
          .entry_rows = draft.rows};
}

// Brings variables into the subquery, and returns the WITH that does it, if one is needed.
std::vector<Clause> import_variables(Draft& draft, CallSubquery& call) {
  const bool scoped = draft.chance(Feature::kScopedCall, &Weights::scoped_call);
  if (scoped && draft.profile.uses_context && draft.chance(&Weights::star)) {
    call.scope = CallSubquery::Scope::kAll;
    return {};
  }
  draft.context.keep_only(
      scoped || draft.has(Feature::kWith)
          ? draft.choose.some_variables(draft.context, &Weights::imported_variable)
          : std::vector<Binding>());
  draft.place.may_compose = scoped;
  if (scoped) call.scope = CallSubquery::Scope::kListed;
  With importing;
  for (const Binding& imported : draft.context.variables()) {
    if (scoped) {
      call.imports.push_back(imported.name);
    } else {
      importing.projection.items.push_back({Variable{imported.name}});
    }
  }
  if (importing.projection.items.empty()) {
    draft.place.with_would_import = !scoped && draft.has(Trait::kLeadingWithOnlyImports);
    return {};
  }
  return {std::move(importing)};
}

}  // namespace

MaybeClause for_each(Draft& draft) {
  if (draft.place.nesting >= kDeepestNesting) return std::nullopt;
  Place inside = body_place(draft, true);
  inside.may_read = false;
  const Type type = draft.choose.any_type(draft.context);
  const Want list = draft.want(type.is_list() ? type : type.list(),
                               draft.choose.some_facts() | (inside.may_delete ? kNoFacts : kAlive));
  Foreach result{"", expression(draft, list)};
  Scope scope(draft);
  draft.place = inside;
  result.variable = scope.declare_item_of(list);
  enter_loop(draft, result.list, result.variable);
  result.body = generate_clauses(draft);
  if (result.body.empty()) return std::nullopt;
  return result;
}

MaybeClause call_subquery(Draft& draft) {
  if (draft.place.nesting >= kDeepestNesting) return std::nullopt;
  const Place inside =
      body_place(draft, draft.place.may_write && draft.rows <= kMostRowsForWritingSubquery);
  const bool is_unit = inside.may_write && draft.chance(Feature::kCreate, &Weights::unit_subquery);
  CallSubquery result{.optional = draft.chance(Feature::kOptionalCall, &Weights::optional_call)};
  std::vector<Binding> returned;
  double rows = draft.rows;
  {
    const Scope scope(draft);
    draft.place = inside;
    enter_body(draft);
    const std::vector<Clause> prologue = import_variables(draft, result);
    result.body =
        generate_query(draft, {is_unit ? Ending::kNoColumns : Ending::kNewColumns}, prologue);
    if (!is_unit) {
      returned = draft.context.variables();
      rows = draft.rows;
    }
  }
  for (Binding& column : returned) {
    if (result.optional) column.facts &= ~kNotNull;
    draft.context.declare(std::move(column));
  }
  if (inside.may_delete) draft.context.note_any_deletion();
  draft.rows = rows;
  draft.place.after_write = draft.place.after_write || writes(result.body);
  return result;
}

}  // namespace dinkel::generators::clauses
