#include <fmt/core.h>

#include "generators/history/statements.h"
#include "generators/history/values.h"
#include "support/text.h"

namespace dinkel::generators::history {
namespace {

// Above this, paths through a node with many relationships are too many.
constexpr std::int64_t kMostRowsForPaths = 400;

std::string search(Workshop& shop, const Index& index) {
  const cypher::HistoryFacts::SearchIndex& kind = *index.search;
  const std::string wanted = kind.kind == cypher::HistoryFacts::SearchIndex::Kind::kVector
                                 ? replace_all(kind.value, "$v", "[1.0, 1.0]")
                                 : shop.random.one_of({"'fox'", "'red'", "'bytes'"});
  std::string call = replace_all(kind.call, "$L", shop.sketch.labels[index.label].name);
  call = replace_all(replace_all(std::move(call), "$p", index.property), "$n", index.name);
  return replace_all(std::move(call), "$v", wanted) + " RETURN node.k";
}

std::string read_by(Workshop& shop, const Label& label, const std::string& property) {
  const std::int64_t key = used_key(shop, label);
  if (property == "k" && shop.random.percent(60)) {
    const bool by_name = label.primary_key == Label::PrimaryKey::kString;
    return fmt::format(
        "MATCH (n:{} {{{}}}) RETURN n.k, n.v, n.s", label.name,
        by_name ? fmt::format("name: 'a key of some length {}'", key) : fmt::format("k: {}", key));
  }
  std::string condition;
  if (property == "s") {
    condition = shop.random.one_of<std::string>(
        {"n.s = 'red fox'", fmt::format("n.s = '{}'", key), fmt::format("n.s = ' {}'", key),
         "n.s = ''", "n.s STARTS WITH 'red'", "n.s > 'b'", "n.s IS NULL"});
  } else if (property == "v" && shop.random.percent(50)) {
    condition = shop.random.one_of({"n.v = 5", "n.v < 0", "n.v > 3", "n.v IS NOT NULL"});
  } else {
    condition = within("n." + property, used_keys(shop, label, 3000));
  }
  return fmt::format("MATCH (n:{}) WHERE {} RETURN count(*), avg(n.k)", label.name, condition);
}

std::string read_nodes(Workshop& shop) {
  const Label& label = shop.any_label();
  if (shop.random.percent(45))
    return read_by(shop, label, shop.random.one_of({"k", "k", "v", "s"}));
  return fmt::format("MATCH (n:{}) RETURN {}", label.name,
                     shop.random.one_of({"count(*)", "count(n.v), avg(n.v), min(n.k), max(n.k)",
                                         "count(n.s), avg(size(n.s)), avg(size(n.s) * n.k)"}));
}

std::string read_links(Workshop& shop, const Link& link) {
  const Label& from = shop.sketch.labels[link.from];
  const Label& to = shop.sketch.labels[link.to];
  switch (shop.random.below(shop.sketch.rows <= kMostRowsForPaths ? 8 : 5)) {
    case 0: return fmt::format("MATCH ()-[r:{}]->() RETURN count(r)", link.type);
    case 1:
      return fmt::format("MATCH (a:{})-[r:{}]->(b:{}) RETURN count(*), avg(r.w)", from.name,
                         link.type, to.name);
    case 2:
      return fmt::format(
          "MATCH (b:{})<-[r:{}]-(a:{}) RETURN avg(a.k), avg(b.k), avg(r.w), count(r.t)", to.name,
          link.type, from.name);
    case 3:
      return fmt::format("MATCH (a:{} {{k: {}}})-[r:{}]->(b) RETURN count(r.w), avg(b.k)",
                         from.name, used_key(shop, from), link.type);
    case 4:
      return fmt::format("MATCH (b:{} {{k: {}}})<-[r:{}]-(a) RETURN count(r.w), avg(a.k)", to.name,
                         used_key(shop, to), link.type);
    default:
      // Engines differ on paths that meet a node or a relationship twice.
      return fmt::format("MATCH (a:{})-[:{}*1..{}]->(b) RETURN count(DISTINCT b.k)", from.name,
                         link.type, link.from == link.to ? 1 : 2);
  }
}

}  // namespace

std::string any_read(Workshop& shop) {
  if (shop.touched && shop.random.percent(70)) return read_links(shop, *shop.touched);
  if (shop.sketch.indexes.empty() || shop.random.percent(50)) {
    if (shop.random.percent(60)) return read_nodes(shop);
    return read_links(shop, shop.random.one_of(shop.sketch.links));
  }
  const Index index = shop.random.one_of(shop.sketch.indexes);
  return index.search != nullptr ? search(shop, index)
                                 : read_by(shop, shop.sketch.labels[index.label], index.property);
}

}  // namespace dinkel::generators::history
