#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dinkel {

// A YAML value that knows where it stands. Accessors throw InputError with file, line and cause.
// A key without a value counts as absent.
class Yaml {
 public:
  static Yaml parse(const std::string& text, const std::string& file_name);

  static Yaml scalar(std::string_view text);
  static Yaml list(const std::vector<std::string>& items);
  static Yaml map();
  void set(std::string key, Yaml value);
  void set(std::string key, std::string_view text) { set(std::move(key), scalar(text)); }
  std::string dump() const;

  bool is_map() const { return form_ == Form::kMap; }
  bool is_scalar() const { return form_ == Form::kScalar; }
  const std::string& key() const { return key_; }  // of a map's entry

  const Yaml* find(std::string_view key) const;
  const Yaml& at(std::string_view key) const;
  std::string text_at(std::string_view key) const;  // empty if absent
  void allow_only(const std::vector<std::string>& keys) const;

  // Refuses a `format` newer than `known`. Call it first: another format has other keys.
  void require_format(int known) const;

  const std::vector<Yaml>& entries() const;
  const std::vector<Yaml>& items() const;
  const std::string& text() const;
  std::vector<std::string> texts() const;  // a list, or one scalar
  std::size_t choice(const std::vector<std::string>& names) const;
  bool boolean() const;
  std::uint64_t natural() const;
  double number() const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  friend struct YamlConverter;
  enum class Form { kNull, kScalar, kList, kMap };

  [[noreturn]] void fail_expecting(std::string_view expected) const;

  Form form_ = Form::kNull;
  std::string place_;  // "file:line"
  std::string key_;
  std::string text_;
  std::vector<Yaml> children_;
};

}  // namespace dinkel
