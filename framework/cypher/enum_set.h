#pragma once

#include <bitset>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace dinkel::cypher {

// A set of the members of an enum that ends in kCount and has a name_of().
template <class Enum>
class EnumSet {
 public:
  EnumSet() = default;
  EnumSet(std::initializer_list<Enum> members) {
    for (const Enum member : members) set(member);
  }
  static EnumSet all() { return EnumSet(~Bits()); }

  static std::optional<Enum> named(std::string_view name) {
    for (const Enum member : all().members()) {
      if (name_of(member) == name) return member;
    }
    return std::nullopt;
  }

  bool has(Enum member) const { return bits_[static_cast<std::size_t>(member)]; }
  bool has_all(const EnumSet& other) const { return (other - *this).empty(); }
  bool empty() const { return bits_.none(); }
  void set(Enum member, bool present = true) { bits_[static_cast<std::size_t>(member)] = present; }

  std::vector<Enum> members() const {
    std::vector<Enum> result;
    for (std::size_t i = 0; i < bits_.size(); ++i) {
      if (bits_[i]) result.push_back(static_cast<Enum>(i));
    }
    return result;
  }

  EnumSet operator|(const EnumSet& other) const { return EnumSet(bits_ | other.bits_); }
  EnumSet operator&(const EnumSet& other) const { return EnumSet(bits_ & other.bits_); }
  EnumSet operator-(const EnumSet& other) const { return EnumSet(bits_ & ~other.bits_); }
  bool operator==(const EnumSet&) const = default;

 private:
  using Bits = std::bitset<static_cast<std::size_t>(Enum::kCount)>;
  explicit EnumSet(Bits bits) : bits_(bits) {}
  Bits bits_;
};

}  // namespace dinkel::cypher
