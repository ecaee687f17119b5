#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cypher/dialect.h"
#include "generators/graph_schema.h"
#include "generators/profile.h"
#include "generators/query_context.h"
#include "generators/random.h"
#include "generators/weights.h"

namespace dinkel::generators {

// Every name, type and literal of a case comes from here. The ablations blind it to the query
// context or the graph schema, and change nothing else.
class Chooser : public Random {
 public:
  Chooser(std::uint64_t seed, const Dialect& dialect, const Profile& profile)
      : Random(seed), dialect_(dialect), profile_(profile) {}

  Weights weights;

  bool chance(Weight share) { return percent(weights.*share); }
  bool takes_risk() { return per_mille(weights.risk); }
  // An index, in proportion to its weight. None if all are 0.
  std::optional<std::size_t> weighted(const std::vector<int>& shares);

  // The pointers hold until the context changes.
  const Binding* variable(const QueryContext& context, const Want& want);
  const Binding* variable_where(const QueryContext& context,
                                const std::function<bool(const Binding&)>& fits);
  std::vector<Binding> some_variables(const QueryContext& context, Weight share);

  // A name of the schema, or now and then a new one. Writing it adds it to the schema.
  std::string label(GraphSchema& schema);
  std::string relationship_type(GraphSchema& schema, const Endpoints& between = {});
  Key key_to_write(GraphSchema& schema, const std::string& table);
  Key new_key(GraphSchema& schema);
  std::optional<Key> key_to_read(const GraphSchema& schema, const std::string& table,
                                 const Want& want);

  Type any_type(const QueryContext& context);
  Type property_type();
  Type scalar_type();
  Facts some_facts();

  // A constant of a boolean, numeric or string type, or of lists of those. Never null at the top.
  Value value(Type type, Facts facts);

 private:
  bool invents_name(std::size_t known);
  std::optional<Type> temporal_or_spatial_type();
  std::int64_t integer(bool modest);
  double real(bool modest);
  std::string text();

  const Dialect& dialect_;
  const Profile& profile_;
};

}  // namespace dinkel::generators
