#include "engine/effects.h"

#include "cypher/walk.h"

namespace dinkel::engine {

bool may_change_graph(const cypher::Statement& statement) {
  const cypher::Query* query = statement.query();
  if (query == nullptr) return true;
  bool calls = false;  // an attached server may have procedures that write
  walk(*query, cypher::ConstVisitor{.clause = [&calls](const cypher::Clause& clause) {
    calls = calls || clause.is<cypher::CallProcedure>();
    return true;
  }});
  return calls || writes(*query);
}

}  // namespace dinkel::engine
