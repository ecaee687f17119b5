#pragma once

#include <array>
#include <cstddef>
#include <memory>

namespace dinkel::model {

// A sparse array whose copies share all that neither side has changed. Copying takes constant
// time, so a long script does not pay for the whole graph at each statement.
template <class T>
class SharedArray {
 public:
  // Null where nothing has been stored.
  const T* find(std::size_t index) const {
    if (index >> bits_ != 0) return nullptr;
    const void* part = root_.get();
    for (unsigned bits = bits_; bits > 0 && part != nullptr;) {
      bits -= kBitsPerLevel;
      part = (*static_cast<const Branch*>(part))[(index >> bits) % kWidth].get();
    }
    return static_cast<const T*>(part);
  }

  // The item, made if it is missing, and no longer shared.
  T& edit(std::size_t index) {
    for (; index >> bits_ != 0; bits_ += kBitsPerLevel)
      root_ = std::make_shared<Branch>(Branch{std::move(root_)});
    std::shared_ptr<void>* part = &root_;
    for (unsigned bits = bits_; bits > 0;) {
      bits -= kBitsPerLevel;
      part = &own<Branch>(*part)[(index >> bits) % kWidth];
    }
    return own<T>(*part);
  }

 private:
  static constexpr unsigned kBitsPerLevel = 5;
  static constexpr std::size_t kWidth = 1U << kBitsPerLevel;
  using Branch = std::array<std::shared_ptr<void>, kWidth>;  // of branches, or at the end of items

  template <class Part>
  static Part& own(std::shared_ptr<void>& part) {
    if (!part) {
      part = std::make_shared<Part>();
    } else if (part.use_count() > 1) {
      part = std::make_shared<Part>(*static_cast<const Part*>(part.get()));
    }
    return *static_cast<Part*>(part.get());
  }

  std::shared_ptr<void> root_;
  unsigned bits_ = kBitsPerLevel;
};

}  // namespace dinkel::model
