#include "engine/elf_file.h"

#include <elf.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>

#include "engine/channel.h"

namespace dinkel::engine {
namespace {

std::string string_at(std::span<const char> table, std::uint64_t offset) {
  if (offset >= table.size()) return {};
  const auto rest = table.subspan(offset);
  return {rest.begin(), std::ranges::find(rest, '\0')};
}

}  // namespace

ElfFile::ElfFile(const fs::path& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  const off_t size = lseek(file.number(), 0, SEEK_END);
  if (size <= 0) return;
  void* mapped = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file.number(), 0);
  if (mapped == MAP_FAILED) return;
  bytes_ = static_cast<char*>(mapped);
  size_ = size;
}

ElfFile::~ElfFile() {
  if (bytes_ != nullptr) munmap(bytes_, size_);
}

bool ElfFile::valid() const {
  return size_ >= sizeof(Elf64_Ehdr) && std::string_view(bytes_, SELFMAG) == ELFMAG &&
         bytes_[EI_CLASS] == ELFCLASS64;
}

template <class Entry>
std::span<const Entry> ElfFile::array_at(std::uint64_t offset, std::uint64_t bytes) const {
  if (offset > size_ || bytes > size_ - offset || offset % alignof(Entry) != 0) return {};
  return {reinterpret_cast<const Entry*>(bytes_ + offset), bytes / sizeof(Entry)};
}

template <class Entry, class Visit>
void ElfFile::for_each_entry(std::uint32_t section_type, const Visit& visit) const {
  if (!valid()) return;
  const auto header = array_at<Elf64_Ehdr>(0, sizeof(Elf64_Ehdr));
  const auto sections =
      array_at<Elf64_Shdr>(header[0].e_shoff, header[0].e_shnum * sizeof(Elf64_Shdr));
  for (const Elf64_Shdr& section : sections) {
    if (section.sh_type != section_type || section.sh_link >= sections.size()) continue;
    const Elf64_Shdr& linked = sections[section.sh_link];
    const auto strings = array_at<char>(linked.sh_offset, linked.sh_size);
    for (const Entry& entry : array_at<Entry>(section.sh_offset, section.sh_size)) {
      visit(entry, strings);
    }
  }
}

const std::string& ElfFile::function_at(std::uint64_t address) {
  const auto [known, is_new] = functions_.try_emplace(address);
  std::string& name = known->second;
  for (const std::uint32_t table : {SHT_SYMTAB, SHT_DYNSYM}) {
    if (!is_new || !name.empty()) break;
    for_each_entry<Elf64_Sym>(table, [&](const Elf64_Sym& symbol, std::span<const char> strings) {
      if (address - symbol.st_value < symbol.st_size && ELF64_ST_TYPE(symbol.st_info) == STT_FUNC) {
        name = string_at(strings, symbol.st_name);
      }
    });
  }
  return name;
}

bool ElfFile::holds_text(std::string_view text) const {
  return valid() && std::string_view(bytes_, size_).find(text) != std::string_view::npos;
}

std::vector<std::string> ElfFile::needed_libraries() const {
  std::vector<std::string> names;
  for_each_entry<Elf64_Dyn>(SHT_DYNAMIC,
                            [&](const Elf64_Dyn& entry, std::span<const char> strings) {
                              if (entry.d_tag == DT_NEEDED)
                                names.push_back(string_at(strings, entry.d_un.d_val));
                            });
  return names;
}

}  // namespace dinkel::engine
