#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dinkel::import {

struct Line {
  std::size_t begin = 0;
  std::size_t end = 0;  // before the line feed
  bool prompted = false;
};

// A script as UTF-8 with line feeds. Prompts and `--` comments are overwritten with spaces instead
// of being cut out, so that an offset keeps its line and column.
class Source {
 public:
  Source(std::string_view bytes, std::string_view file_name);
  // Text that was taken from another source, at that offset.
  Source(std::string_view text, const Source& outer, std::size_t offset);

  std::span<Line> lines() { return lines_; }
  const Line& line_at(std::size_t offset) const;
  std::string_view text(std::size_t begin, std::size_t end) const {
    return std::string_view(text_).substr(begin, end - begin);
  }
  std::string_view text(const Line& line) const { return text(line.begin, line.end); }
  void blank(std::size_t begin, std::size_t end);

  int line_number(std::size_t offset) const;
  // "file:line:column" of a line and column that count from the offset.
  std::string place(std::size_t offset, int line, int column) const;
  // Throws InputError: "file:line: cause".
  [[noreturn]] void fail(std::size_t offset, std::string_view cause) const;
  [[noreturn]] void fail_on_line(int line, std::string_view cause) const;

 private:
  void find_lines();

  int first_line_ = 1;
  std::string file_name_;
  std::string text_;
  std::vector<Line> lines_;
};

// Lines that are read together and have one form: a whole file, or what is in one Markdown fence.
struct Block {
  Source& source;
  std::span<Line> lines;    // at least one
  bool transcript = false;  // it has prompts

  std::size_t begin() const { return lines.front().begin; }
  std::size_t end() const { return lines.back().end; }
  // From the start of the source, so that offsets fit.
  std::string_view text() const { return source.text(0, end()); }
  // Of the `//` or `/* */` comment that starts there; else `at`. Fails if it is never closed.
  std::size_t comment_end(std::size_t at) const;
};

}  // namespace dinkel::import
