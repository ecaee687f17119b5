#include "model/rows.h"

#include <algorithm>
#include <span>

#include "model/stop.h"

namespace dinkel::model {
namespace {

// Bindings are freed recursively.
constexpr int kMostBindings = 5000;

void doubt_differences(std::span<Row> tied, const Names& variables) {
  for (const std::string& name : variables) {
    const auto agrees = [&](const Row& row) {
      return interchangeable(row.at(name), tied.front().at(name));
    };
    if (std::ranges::all_of(tied, agrees)) continue;
    for (Row& row : tied) row = row.with(name, row.at(name).doubted(Doubt::kTies));
  }
}

}  // namespace

struct Row::Binding {
  std::string name;
  Datum value;
  std::shared_ptr<const Binding> previous;
  int count;
};

Row Row::with(const std::string& name, Datum value) const {
  if (name.empty()) return *this;
  const int count = last_ ? last_->count + 1 : 1;
  if (count > kMostBindings) over_budget("too many variables");
  Row result;
  result.rank = rank;
  result.last_ = std::make_shared<const Binding>(Binding{name, std::move(value), last_, count});
  return result;
}

const Datum* Row::find(const std::string& name) const {
  for (const Binding* at = last_.get(); at != nullptr; at = at->previous.get()) {
    if (at->name == name) return &at->value;
  }
  return nullptr;
}

const Datum& Row::at(const std::string& name) const {
  const Datum* value = find(name);
  if (value == nullptr) fail(ErrorKind::kScope, "variable `" + name + "` is not defined");
  return *value;
}

Row Row::with_all(const Names& names, const Row& other) const {
  Row result = *this;
  for (const std::string& name : names) result = result.with(name, other.at(name));
  return result;
}

Row Row::with_nulls(const Names& names) const {
  Row result = *this;
  for (const std::string& name : names) result = result.with(name, {});
  return result;
}

Items Row::values(const Names& names) const {
  Items result;
  for (const std::string& name : names) result.push_back(at(name));
  return result;
}

Rows Rows::single(const Row& outer) {
  Rows result{.rows = {outer}, .outer = outer};
  result.forget_order();
  return result;
}

void Rows::declare(const std::string& name) {
  if (!name.empty() && std::ranges::find(columns, name) == columns.end()) columns.push_back(name);
}

void Rows::forget_order() {
  for (Row& row : rows) row.rank = 0;
}

std::vector<Row> keep_range(std::vector<Row> rows, std::size_t begin, std::size_t end,
                            const Names& variables) {
  end = std::min(end, rows.size());
  if (begin >= end) return {};
  for (const std::size_t cut : {begin, end}) {
    if (cut == 0 || cut == rows.size() || rows[cut - 1].rank != rows[cut].rank) continue;
    const std::size_t rank = rows[cut].rank;
    doubt_differences(std::ranges::equal_range(rows, rank, {}, &Row::rank), variables);
  }
  const std::span kept = std::span(rows).subspan(begin, end - begin);
  return {kept.begin(), kept.end()};
}

}  // namespace dinkel::model
