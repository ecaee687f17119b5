#include "model/temporal/iso_text.h"

#include <fmt/core.h>
#include <re2/re2.h>

#include <array>
#include <cmath>

#include "model/stop.h"

namespace dinkel::model {
namespace {

[[noreturn]] void unreadable(std::string_view text, const char* what) {
  fail(ErrorKind::kArgument, fmt::format("'{}' is no {}", text, what));
}

// The first groups of a pattern that matches the whole text.
template <std::size_t Count>
std::array<std::string, Count> groups_of(std::string_view text, const RE2& form, const char* what) {
  std::array<std::string, Count> groups;
  const auto match = [&](auto&... group) {
    return RE2::FullMatch({text.data(), text.size()}, form, &group...);
  };
  if (!std::apply(match, groups)) unreadable(text, what);
  return groups;
}

std::int64_t number_or(const std::string& digits, std::int64_t absent) {
  return digits.empty() ? absent : std::stoll(digits);
}

std::int64_t nanos_of_fraction(std::string digits) {
  digits.resize(9, '0');
  return std::stoll(digits);
}

std::int64_t clock_time(const std::string& hour, const std::string& minute,
                        const std::string& second) {
  return in_range(number_or(hour, 0), 0, 23, "hour") * kHour +
         in_range(number_or(minute, 0), 0, 59, "minute") * kMinute +
         in_range(number_or(second, 0), 0, 59, "second") * kSecond;
}

// Exact for nine decimals, which a float is not.
Nanos decimal_times(const std::string& number, std::int64_t unit) {
  const std::size_t point = number.find('.');
  const Nanos whole = Nanos{number_or(number.substr(0, point), 0)} * unit;
  if (point == std::string::npos) return whole;
  const Nanos part = Nanos{nanos_of_fraction(number.substr(point + 1))} * unit / kSecond;
  return number.starts_with('-') ? whole - part : whole + part;
}

long double decimal_of(const std::string& number) {
  return static_cast<long double>(decimal_times(number, kSecond)) / kSecond;
}

std::string date_text(Day date) {
  const DateParts parts(date);
  const char* sign = parts.year < 0 ? "-" : parts.year > 9999 ? "+" : "";
  return fmt::format("{}{:04}-{:02}-{:02}", sign, std::abs(parts.year), parts.month, parts.day);
}

std::string time_text(std::int64_t time) {
  std::string text = fmt::format("{:02}:{:02}", time / kHour, time / kMinute % 60);
  if (time % kMinute != 0) text += fmt::format(":{:02}", time / kSecond % 60);
  if (time % kSecond == 0) return text;
  text += fmt::format(".{:09}", time % kSecond);
  while (text.ends_with("000")) text.resize(text.size() - 3);
  return text;
}

std::string counted(Nanos count, char unit) {
  return count == 0 ? "" : fmt::format("{}{}", static_cast<std::int64_t>(count), unit);
}

std::string seconds_text(std::int64_t time) {
  if (time % kSecond == 0) return counted(time / kSecond, 'S');
  std::string text = fmt::format("{}{}.{:09}", time < 0 ? "-" : "", std::abs(time) / kSecond,
                                 std::abs(time) % kSecond);
  while (text.ends_with('0')) text.pop_back();
  return text + "S";
}

}  // namespace

Day read_date(std::string_view text) {
  static const RE2 form(
      R"((\d{4}|[-+]\d{4,9}\b))"
      R"((?:-?(?:(\d\d)(?:-?(\d\d))?|W(\d\d)(?:-?(\d))?|Q(\d)(?:-?(\d\d))?|(\d{3})))?)");
  const auto [digits, month, day, week, week_day, quarter, quarter_day, ordinal] =
      groups_of<8>(text, form, "date");
  const std::int64_t year = std::stoll(digits);
  if (!week.empty()) return week_date(year, std::stoll(week), number_or(week_day, 1));
  if (!quarter.empty()) return quarter_date(year, std::stoll(quarter), number_or(quarter_day, 1));
  if (!ordinal.empty()) return ordinal_date(year, std::stoll(ordinal));
  return calendar_date(year, number_or(month, 1), number_or(day, 1));
}

std::int64_t read_offset(std::string_view text) {
  if (text == "Z") return 0;
  if (!text.starts_with('+') && !text.starts_with('-')) unsupported("a named time zone");
  static const RE2 form(R"([-+](\d\d)(?::?(\d\d)(?::?(\d\d))?)?)");
  const auto [hour, minute, second] = groups_of<3>(text, form, "offset");
  const std::int64_t size = clock_time(hour, minute, second);
  if (size > 18 * kHour) unreadable(text, "offset");
  return text.starts_with('-') ? -size : size;
}

Moment read_time(std::string_view text) {
  if (text.ends_with(']')) unsupported("a named time zone");
  static const RE2 form(R"((\d\d)(?::?(\d\d)(?::?(\d\d)(?:[.,](\d{1,9}))?)?)?(Z|[-+].*)?)");
  const auto [hour, minute, second, fraction, offset] = groups_of<5>(text, form, "time");
  Moment moment{.time = clock_time(hour, minute, second) + nanos_of_fraction(fraction)};
  if (!offset.empty()) moment.offset = read_offset(offset);
  return moment;
}

Moment read_datetime(std::string_view text) {
  const std::size_t split = text.find('T');
  Moment moment = split == text.npos ? Moment{.time = 0} : read_time(text.substr(split + 1));
  moment.date = read_date(text.substr(0, split));
  return moment;
}

Span read_span(std::string_view text) {
  static const RE2 by_units([] {
    const auto part = [](char unit) {
      return std::string(R"((?:([-+]?\d{1,18}(?:\.\d{1,9})?))") + unit + ")?";
    };
    return "P" + part('Y') + part('M') + part('W') + part('D') + "(?:T" + part('H') + part('M') +
           part('S') + ")?";
  }());
  static const RE2 like_a_date(R"(P(\d{4})-(\d\d)-()(\d\d)T(\d\d):(\d\d):(\d\d(?:\.\d{1,9})?))");
  if (text.ends_with('P') || text.ends_with('T')) unreadable(text, "duration");
  const auto [years, months, weeks, days, hours, minutes, seconds] =
      groups_of<7>(text, text.find(':') == text.npos ? by_units : like_a_date, "duration");
  return span_of(decimal_of(years) * 12 + decimal_of(months),
                 decimal_of(weeks) * 7 + decimal_of(days),
                 decimal_times(hours, kHour) + decimal_times(minutes, kMinute) +
                     decimal_times(seconds, kSecond));
}

std::string offset_text(std::int64_t offset) {
  if (offset == 0) return "Z";
  return (offset < 0 ? "-" : "+") + time_text(std::abs(offset));
}

std::string iso_text(const Moment& moment) {
  std::string text = moment.date ? date_text(*moment.date) : "";
  if (moment.time) text += (moment.date ? "T" : "") + time_text(*moment.time);
  return moment.offset ? text + offset_text(*moment.offset) : text;
}

std::string iso_text(const Span& span) {
  if (span == Span()) return "PT0S";
  std::string text = "P" + counted(span.months / 12, 'Y') + counted(span.months % 12, 'M') +
                     counted(span.days, 'D');
  if (span.time == 0) return text;
  return text + "T" + counted(span.time / kHour, 'H') + counted(span.time / kMinute % 60, 'M') +
         seconds_text(static_cast<std::int64_t>(span.time % kMinute));
}

}  // namespace dinkel::model
