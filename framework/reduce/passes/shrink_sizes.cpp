// Bisects the length of each range, so that a bulk write keeps just the rows that the failure
// needs.

#include "cypher/parser.h"
#include "cypher/printer.h"
#include "reduce/passes/passes.h"
#include "reduce/ranges.h"

namespace dinkel::reduce {
namespace {

// The fewest rows, up to `rows`, for which it holds. Growing from below keeps the runs small.
std::int64_t fewest(std::int64_t rows, const std::function<bool(std::int64_t)>& fails_with) {
  constexpr std::int64_t kGrowth = 8;
  if (rows < kShortestLongRange) return rows;
  if (fails_with(1)) return 1;
  if (!fails_with(rows - 1)) return rows;
  std::int64_t enough = rows - 1;
  for (std::int64_t too_few = 1; too_few + 1 < enough;) {
    const std::int64_t middle = std::min((too_few + enough) / 2, too_few * kGrowth);
    (fails_with(middle) ? enough : too_few) = middle;
  }
  return enough;
}

void shrink_range(Search& search, std::size_t index) {
  std::optional<RangeInText> range = long_range_in(written(search.best()[index]));
  if (!range) return;
  const auto fails_with = [&](std::int64_t first, std::int64_t last) {
    Script candidate = search.best();
    candidate[index] = parse_step(RangeInText{range->before, first, last, range->after}.text());
    return search.offer(std::move(candidate));
  };
  const auto front = [&](std::int64_t rows) {
    return fails_with(range->first, range->first + rows - 1);
  };
  const auto back = [&](std::int64_t rows) {
    return fails_with(range->last - rows + 1, range->last);
  };
  range->last = range->first + fewest(range->rows(), front) - 1;
  fewest(range->rows(), back);
}

}  // namespace

void shrink_sizes(Search& search) {
  for (std::size_t index = search.best().size(); index-- > 0 && !search.stopped();)
    shrink_range(search, index);
}

}  // namespace dinkel::reduce
