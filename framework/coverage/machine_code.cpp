#include "coverage/machine_code.h"

#include <Zydis/Decoder.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <utility>

#include "support/text.h"

namespace dinkel::coverage {
namespace {

class Instruction {
 public:
  // What cannot be decoded counts as instructions of one byte.
  Instruction(std::string_view code, std::uint64_t address) : address_(address) {
    const ZyanStatus status =
        ZydisDecoderDecodeInstruction(&decoder(), &context_, code.data(), code.size(), &decoded_);
    if (ZYAN_FAILED(status)) decoded_ = {.length = 1};
    bytes_ = code.substr(0, decoded_.length);
  }

  std::string_view bytes() const { return bytes_; }
  bool is(ZydisMnemonic mnemonic) const { return decoded_.mnemonic == mnemonic; }
  bool branches() const { return decoded_.meta.branch_type != ZYDIS_BRANCH_TYPE_NONE; }

  bool puts_number_in_register() const {
    constexpr int kFirstOpcode = 0xb8;  // one for each of eight registers
    return is(ZYDIS_MNEMONIC_MOV) && (decoded_.opcode & ~7) == kFirstOpcode;
  }

  // The address that it holds relative to its own.
  std::optional<std::uint64_t> target() const {
    if ((decoded_.attributes & ZYDIS_ATTRIB_IS_RELATIVE) == 0) return std::nullopt;
    const auto& raw = decoded_.raw;
    return address_ + decoded_.length +
           (raw.imm[0].is_relative != 0 ? raw.imm[0].value.s : raw.disp.value);
  }

  std::string without_target() const {
    const auto& raw = decoded_.raw;
    return raw.imm[0].is_relative != 0
               ? std::string(bytes_).erase(raw.imm[0].offset, raw.imm[0].size / 8)
               : std::string(bytes_).erase(raw.disp.offset, raw.disp.size / 8);
  }

  // None if it only takes the address.
  std::size_t bytes_read() const {
    std::array<ZydisDecodedOperand, ZYDIS_MAX_OPERAND_COUNT> operands{};
    ZydisDecoderDecodeOperands(&decoder(), &context_, &decoded_, operands.data(),
                               decoded_.operand_count);
    const auto* memory =
        std::ranges::find(operands, ZYDIS_OPERAND_TYPE_MEMORY, &ZydisDecodedOperand::type);
    return memory == operands.end() || is(ZYDIS_MNEMONIC_LEA) ? 0 : memory->size / 8;
  }

 private:
  static const ZydisDecoder& decoder() {
    static const ZydisDecoder instance = [] {
      ZydisDecoder made;
      ZydisDecoderInit(&made, ZYDIS_MACHINE_MODE_LONG_64, ZYDIS_STACK_WIDTH_64);
      return made;
    }();
    return instance;
  }

  std::uint64_t address_;
  std::string_view bytes_;
  ZydisDecoderContext context_;
  ZydisDecodedInstruction decoded_;
};

bool is_source_path(std::string_view constant) {
  constexpr std::array kEndings = {".c", ".cc", ".cpp", ".h", ".hpp", ".y", ".l"};
  if (constant.ends_with('\0')) constant.remove_suffix(1);
  return std::ranges::any_of(kEndings, [&](const char* end) { return constant.ends_with(end); });
}

bool is_text(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](char c) { return c >= '\t' && c <= '~'; });
}

// Instructions up to the next branch. If they name a source file, they are about to report a place,
// and their numbers and constants are its line and its function's name.
class Stretch {
 public:
  void add(std::string_view bytes) { code_ += bytes; }
  void add_number(std::string_view bytes) { values_ += bytes; }
  void add_constant(std::string_view bytes) {
    names_source_ = names_source_ || is_source_path(bytes);
    values_ += hex_digest(bytes);
  }
  std::string text() const { return names_source_ ? code_ : code_ + values_; }

 private:
  std::string code_;
  std::string values_;
  bool names_source_ = false;
};

}  // namespace

MachineCode::MachineCode(const fs::path& path)
    : file_(path),
      symbols_(file_.symbols()),
      sections_(file_.sections()),
      relocations_(file_.relocations()) {}

const MachineCode::Symbol* MachineCode::symbol_around(std::uint64_t address) const {
  auto after = std::ranges::upper_bound(symbols_, address, {}, &Symbol::address);
  if (after == symbols_.begin()) return nullptr;
  const Symbol& symbol = *--after;
  return address - symbol.address < symbol.size ? &symbol : nullptr;
}

std::string_view MachineCode::bytes_from(std::uint64_t address) const {
  const auto* section = engine::section_at(sections_, address);
  return section == nullptr ? "" : section->bytes.substr(address - section->address);
}

// Through the linker's stubs and tables, which have no symbols.
std::string MachineCode::named(std::uint64_t address, const Naming& name_of) const {
  const auto* section = engine::section_at(sections_, address);
  if (symbol_around(address) == nullptr && section != nullptr && section->is_code) {
    const Instruction first(bytes_from(address), address);
    const std::uint64_t second = address + first.bytes().size();
    const auto slot =
        first.target() ? first.target() : Instruction(bytes_from(second), second).target();
    address = slot.value_or(address);
  }
  if (const auto slot = relocations_.find(address);
      slot != relocations_.end() && symbol_around(address) == nullptr) {
    if (!slot->second.symbol.empty()) return name_of(slot->second.symbol) + "+0";
    address = slot->second.addend;
  }
  const Symbol* symbol = symbol_around(address);
  if (symbol == nullptr) return "";
  return name_of(symbol->name) + "+" + std::to_string(address - symbol->address);
}

// Empty if nothing says where it ends, and for the table of a `switch`, which holds addresses.
std::string_view MachineCode::constant(std::uint64_t address, std::size_t size,
                                       const Symbol& reader) const {
  const std::string_view bytes = bytes_from(address);
  if (size > 0) return bytes.substr(0, size);
  if (const Symbol* symbol = symbol_around(address))
    return bytes.substr(0, symbol->address + symbol->size - address);
  std::int32_t distance = 0;
  std::memcpy(&distance, bytes.data(), std::min(bytes.size(), sizeof distance));
  const std::string_view text = bytes.substr(0, bytes.find('\0'));
  return is_text(text) && symbol_around(address + distance) != &reader ? text : "";
}

std::uint64_t MachineCode::digest(const Symbol& function, const Naming& name_of) const {
  const std::string_view code = bytes_from(function.address).substr(0, function.size);
  std::string text;
  Stretch stretch;
  for (std::size_t at = 0; at < code.size();) {
    const Instruction instruction(code.substr(at), function.address + at);
    at += instruction.bytes().size();
    const std::optional<std::uint64_t> target = instruction.target();
    if (instruction.puts_number_in_register()) {
      stretch.add("mov");
      stretch.add_number(instruction.bytes());
    } else if (!target || *target - function.address < function.size) {
      stretch.add(instruction.bytes());
    } else {
      stretch.add(instruction.without_target());
      const auto* section = engine::section_at(sections_, *target);
      if (section != nullptr && !section->is_code && !section->is_writable) {
        stretch.add_constant(constant(*target, instruction.bytes_read(), function));
      } else {
        stretch.add(named(*target, name_of));
      }
    }
    if (instruction.branches()) text += std::exchange(stretch, {}).text();
  }
  return stable_hash(text + stretch.text());
}

}  // namespace dinkel::coverage
