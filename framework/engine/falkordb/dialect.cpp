#include "engine/falkordb/dialect.h"

namespace dinkel::engine::falkordb {

cypher::Dialect dialect_of(const std::string& /*version*/) {
  using namespace cypher;
  using enum Feature;
  Dialect dialect = open_cypher_dialect();
  dialect.features = dialect.features | FeatureSet{kCreateIndex, kAllShortestPaths, kSpatial};
  dialect.traits.set(Trait::kWithAfterOptionalMatch);
  return dialect;
}

}  // namespace dinkel::engine::falkordb
