#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.h"

namespace dinkel::engine {

// Reads a 64-bit program or library directly, so that a crash has the same frames with and without
// binutils or gdb. Any other file has no functions and no libraries.
class ElfFile {
 public:
  explicit ElfFile(const fs::path& path);
  ElfFile(const ElfFile&) = delete;
  ElfFile& operator=(const ElfFile&) = delete;
  ~ElfFile();

  bool valid() const;

  // The mangled name of the function around `address`, static ones too. Empty if there is none.
  const std::string& function_at(std::uint64_t address);

  std::vector<std::string> needed_libraries() const;

  bool holds_text(std::string_view text) const;

 private:
  // Calls visit(entry, string table) for each entry of each section of that type.
  template <class Entry, class Visit>
  void for_each_entry(std::uint32_t section_type, const Visit& visit) const;

  template <class Entry>
  std::span<const Entry> array_at(std::uint64_t offset, std::uint64_t bytes) const;

  char* bytes_ = nullptr;
  std::size_t size_ = 0;
  std::map<std::uint64_t, std::string> functions_;
};

}  // namespace dinkel::engine
