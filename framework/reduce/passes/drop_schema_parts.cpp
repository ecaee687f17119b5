// Shrinks tables, indexes and constraints.

#include "reduce/passes/passes.h"

namespace dinkel::reduce {

void drop_schema_parts(Draft& draft) {
  if (auto* table = std::get_if<CreateTable>(&draft.statement.body)) {
    if (draft.take()) std::erase_if(table->columns, [](const Column& c) { return !c.primary_key; });
    draft.drop_from(table->columns);
    draft.drop_from(table->endpoints, 1);
    for (Endpoints& ends : table->endpoints) {
      if (draft.take()) ends.to = ends.from;
      if (draft.take()) ends.from = ends.to;
    }
    for (Column& column : table->columns) {
      if (draft.take()) column.type = "INT";
      draft.clear(column.default_value);
    }
    draft.clear(table->if_not_exists);
    draft.clear(table->multiplicity);
    draft.clear(table->options);
  } else if (auto* index = std::get_if<CreateIndex>(&draft.statement.body)) {
    draft.drop_from(index->target.keys, 1);
    draft.clear(index->if_not_exists);
    draft.clear(index->name);
    draft.clear(index->kind);
  } else if (auto* constraint = std::get_if<CreateConstraint>(&draft.statement.body)) {
    draft.drop_from(constraint->target.keys, 1);
    draft.clear(constraint->if_not_exists);
    draft.clear(constraint->name);
  }
}

}  // namespace dinkel::reduce
