#pragma once

#include <iterator>
#include <list>
#include <vector>

namespace dinkel::model {

// Stable, so that ties fall the same way with every standard library. Clang warns inside GCC 12's
// std::stable_sort, which is why a list does the work.
template <class T, class Less>
void sort_stably(std::vector<T>& items, const Less& less) {
  std::list<T> sorted(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
  sorted.sort(less);
  items.assign(std::make_move_iterator(sorted.begin()), std::make_move_iterator(sorted.end()));
}

}  // namespace dinkel::model
