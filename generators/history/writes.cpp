#include <fmt/core.h>

#include <algorithm>

#include "generators/history/statements.h"
#include "generators/history/values.h"
#include "support/text.h"

namespace dinkel::generators::history {
namespace {

// One vector and a little more. Comparing the relationships of one node takes quadratic time.
constexpr std::int64_t kMostAtOneNode = 2100;

std::string unwound(Keys keys) {
  return fmt::format("UNWIND range({}, {}) AS i", keys.first, keys.last);
}

bool loads_in_bulk(Workshop& shop) {
  return shop.dialect.history.alters_tables && shop.random.percent(55);
}

std::string link_text(Workshop& shop, const Link& link, const std::string& number) {
  const std::string text = shop.random.percent(30) ? ", t: " + value_for(shop, {"t", "STRING"},
                                                                         number, kMostAtOneNode * 2)
                                                   : "";
  return fmt::format("-[:{} {{w: {}{}}}]->", link.type, number, text);
}

std::string insert_one(Workshop& shop) {
  Label& label = shop.any_label();
  const std::string key = std::to_string(fresh_keys(shop, label, 1).first);
  return "CREATE " + node_text(shop, label, key, 1);
}

std::string insert_many(Workshop& shop) {
  Label& label = shop.any_label();
  const std::int64_t rows = draw_rows(shop);
  const std::string source = unwound(fresh_keys(shop, label, rows));
  if (!loads_in_bulk(shop)) return source + " CREATE " + node_text(shop, label, "i", rows);
  std::vector<std::string> items;
  for (const auto& [name, value] : values_of_node(shop, label, "i", rows))
    items.push_back(fmt::format("{} AS {}", value, name));
  return fmt::format("COPY {} FROM ({} RETURN {})", label.name, source, join(items, ", "));
}

std::string insert_pairs(Workshop& shop) {
  const Link link = shop.touch_a_link();
  Label& from = shop.sketch.labels[link.from];
  Label& to = shop.sketch.labels[link.to];
  const std::int64_t rows = std::min(draw_rows(shop), 2 * kMostAtOneNode);
  const std::int64_t first = shop.sketch.next_key;
  shop.sketch.next_key += 2 * rows;
  shop.sketch.rows += 3 * rows;
  from.written.push_back({first, first + rows - 1});
  to.written.push_back({first + rows, first + 2 * rows - 1});
  std::string pattern = node_text(shop, from, "i", 2 * rows);
  pattern += link_text(shop, link, "i");
  pattern += node_text(shop, to, fmt::format("(i + {})", rows), 2 * rows);
  return unwound({first, first + rows - 1}) + " CREATE " + pattern;
}

// From or to one node. The other ends are many, or one.
std::string connect(Workshop& shop, const Link& link, bool outward, std::int64_t hub,
                    std::int64_t most) {
  const Label& centre = shop.sketch.labels[outward ? link.from : link.to];
  const Label& rim = shop.sketch.labels[outward ? link.to : link.from];
  const Keys keys = used_keys(shop, rim, most);
  shop.sketch.rows += keys.last - keys.first + 1;
  const std::string match = fmt::format("MATCH (h:{} {{k: {}}}), (n:{}) WHERE {}", centre.name, hub,
                                        rim.name, within("n.k", keys));
  const auto is_serial = [](const Label& end) {
    return end.primary_key == Label::PrimaryKey::kSerial;
  };
  if (is_serial(centre) || is_serial(rim) || !loads_in_bulk(shop)) {
    return fmt::format("{} CREATE ({}){}({})", match, outward ? "h" : "n",
                       link_text(shop, link, "n.k"), outward ? "n" : "h");
  }
  const auto key_of = [](const char* node, const Label& end) {
    return node + std::string(end.primary_key == Label::PrimaryKey::kString ? ".name" : ".k");
  };
  const std::string one = key_of("h", centre);
  const std::string other = key_of("n", rim);
  return fmt::format("COPY {} FROM ({} RETURN {} AS a, {} AS b, n.k + 1 AS w, 'loaded' AS t)",
                     link.type, match, outward ? one : other, outward ? other : one);
}

std::string connect_some(Workshop& shop) {
  const Link link = shop.touch_a_link();
  const bool outward = shop.random.percent(50);
  const std::int64_t hub = used_key(shop, shop.sketch.labels[outward ? link.from : link.to]);
  return connect(shop, link, outward, hub, shop.random.percent(30) ? 1 : kMostAtOneNode);
}

std::string update_nodes(Workshop& shop) {
  const Label& label = shop.any_label();
  const Property property = shop.random.one_of(label.properties);
  const std::string match =
      fmt::format("MATCH (n:{}) WHERE {}", label.name, filter_on(shop, label, "n.k"));
  if (shop.dialect.has(cypher::Feature::kSetLabel) && shop.random.percent(12))
    return match + shop.random.one_of({" SET n:Marked", " REMOVE n:Marked"});
  const std::string value =
      shop.random.percent(20) ? "null" : value_for(shop, property, "(n.k + 1)", shop.sketch.rows);
  return fmt::format("{} SET n.{} = {}", match, property.name, value);
}

std::string matched_links(Workshop& shop) {
  const Link link = shop.touch_a_link();
  const Label& end = shop.sketch.labels[shop.random.percent(50) ? link.from : link.to];
  return fmt::format("MATCH ()-[r:{}]->() WHERE {}", link.type, filter_on(shop, end, "r.w"));
}

std::string update_links(Workshop& shop) {
  const std::string match = matched_links(shop);
  return match + " SET r.t = " + value_for(shop, {"t", "STRING"}, "r.w", shop.sketch.rows);
}

std::string delete_links(Workshop& shop) { return matched_links(shop) + " DELETE r"; }

std::string delete_nodes(Workshop& shop) {
  Label& label = shop.any_label();
  const bool frees = !label.written.empty() && shop.random.percent(70);
  if (frees) label.freed.push_back(used_keys(shop, label, shop.random.one_of({1, 200, 3000})));
  return fmt::format("MATCH (n:{}) WHERE {} DETACH DELETE n", label.name,
                     frees ? within("n.k", label.freed.back()) : filter_on(shop, label, "n.k"));
}

std::string merge_text(Workshop& shop, const Label& label, std::int64_t key) {
  const std::string name = label.primary_key == Label::PrimaryKey::kString
                               ? fmt::format("name: 'a key of some length {}', ", key)
                               : "";
  return fmt::format("MERGE (n:{} {{{}k: {}}}) SET n.v = {}", label.name, name, key,
                     shop.random.below(10));
}

std::string merge_node(Workshop& shop) {
  Label& label = shop.any_label();
  const bool is_new = label.written.empty() || shop.random.percent(30);
  const std::int64_t key = is_new ? fresh_keys(shop, label, 1).first : used_key(shop, label);
  label.freed.clear();
  return merge_text(shop, label, key);
}

struct WeightedWrite {
  int weight;
  std::string (*make)(Workshop&);
};

constexpr WeightedWrite kWrites[] = {{8, insert_one},    {16, insert_many},  {8, insert_pairs},
                                     {16, connect_some}, {16, update_nodes}, {6, update_links},
                                     {16, delete_nodes}, {9, delete_links},  {5, merge_node}};

}  // namespace

std::string insertion(Workshop& shop) {
  return shop.random.percent(35) ? insert_pairs(shop) : insert_many(shop);
}

std::string any_write(Workshop& shop) {
  shop.touched.reset();
  int dice = shop.random.below(100);
  const WeightedWrite* write = std::begin(kWrites);
  for (; dice >= write->weight; ++write) dice -= write->weight;
  return write->make(shop);
}

std::string failing_write(Workshop& shop) {
  shop.provokes_error = true;
  const Label& label = shop.any_label();
  const std::int64_t rows = std::min(draw_rows(shop), kMostAtOneNode);
  const Keys keys{shop.sketch.next_key, shop.sketch.next_key + rows - 1};
  const auto has_unique_key = [&](const Index& index) {
    return index.is_constraint && index.property == "k" && !index.drop.empty() &&
           &shop.sketch.labels[index.label] == &label;
  };
  const bool is_unique = (shop.has_tables() && label.primary_key != Label::PrimaryKey::kSerial) ||
                         std::ranges::any_of(shop.sketch.indexes, has_unique_key);
  if (is_unique && shop.random.percent(60)) {
    const std::string key =
        fmt::format("({} + i % {})", keys.first, std::max<std::int64_t>(rows - 1, 1));
    return unwound({0, rows - 1}) + " CREATE " + node_text(shop, label, key, rows);
  }
  if (!label.written.empty() && shop.random.percent(40)) {
    const Keys used = used_keys(shop, label, kMostAtOneNode);
    return fmt::format("MATCH (n:{}) WHERE {} SET n.v = 100 / ({} - n.k)", label.name,
                       within("n.k", used), used.last);
  }
  const std::string key = fmt::format("(i + 0 / ({} - i))", keys.last);
  return unwound(keys) + " CREATE " + node_text(shop, label, key, rows);
}

Steps rival_writes(Workshop& shop) {
  shop.provokes_error = true;
  const Link link = shop.touch_a_link();
  const bool outward = shop.random.percent(50);
  Label& label = shop.sketch.labels[outward ? link.from : link.to];
  label.freed.clear();
  if (shop.random.percent(25)) {
    // Without tables, a label comes into being with its first node.
    Label target = label;
    if (!shop.has_tables() && shop.random.percent(40)) target.name = shop.new_name("T");
    const std::int64_t key = fresh_keys(shop, label, 1).first;
    return {merge_text(shop, target, key), merge_text(shop, target, key)};
  }
  const std::int64_t key = used_key(shop, label);
  const std::string match = fmt::format("MATCH (n:{} {{k: {}}})", label.name, key);
  const std::string removal = match + " DETACH DELETE n";
  const std::string update = match + " SET n.v = n.k + 1";
  const std::string connection = connect(shop, link, outward, key, 1);
  const std::vector<Steps> conflicts = {{connection, removal},
                                        {removal, connection},
                                        {update, removal},
                                        {removal, update},
                                        {update, update},
                                        {update, connection},
                                        {any_write(shop), any_write(shop)}};
  return shop.random.one_of(conflicts);
}

}  // namespace dinkel::generators::history
