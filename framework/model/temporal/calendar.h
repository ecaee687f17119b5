#pragma once

// Cypher's temporal values and their arithmetic, on the calendar of <chrono>. Zones are fixed
// offsets: what a named zone means depends on the release of the time zone database.

#include <chrono>
#include <cstdint>
#include <optional>

namespace dinkel::model {

using Nanos = __int128;

inline constexpr std::int64_t kSecond = 1'000'000'000;
inline constexpr std::int64_t kMinute = 60 * kSecond;
inline constexpr std::int64_t kHour = 60 * kMinute;
inline constexpr std::int64_t kDay = 24 * kHour;
inline constexpr std::int64_t kAverageMonth =
    std::chrono::nanoseconds(std::chrono::months(1)).count();

using Day = std::chrono::sys_days;

// A date, a time or both. The parts that it has decide its type.
struct Moment {
  std::optional<Day> date;
  std::optional<std::int64_t> time;    // nanoseconds since midnight
  std::optional<std::int64_t> offset;  // nanoseconds ahead of UTC
  bool operator==(const Moment&) const = default;

  // Since 1970, or since midnight. No offset counts as UTC.
  Nanos instant() const;
  Moment at_offset(std::int64_t other) const;  // the same instant
};

// A duration. Its three parts do not convert into each other.
struct Span {
  std::int64_t months = 0;
  std::int64_t days = 0;
  Nanos time = 0;
  bool operator==(const Span&) const = default;

  Nanos average_length() const { return Nanos{months} * kAverageMonth + Nanos{days} * kDay + time; }
};

// These raise an argument error for a day that does not exist.
Day calendar_date(std::int64_t year, std::int64_t month, std::int64_t day);
Day ordinal_date(std::int64_t year, std::int64_t day);
Day quarter_date(std::int64_t year, std::int64_t quarter, std::int64_t day);
Day week_date(std::int64_t year, std::int64_t week, std::int64_t day);
std::int64_t in_range(std::int64_t value, std::int64_t least, std::int64_t most, const char* what);

struct DateParts {
  explicit DateParts(Day date);
  std::int64_t year;
  std::int64_t month;
  std::int64_t day;
  std::int64_t quarter;
  std::int64_t day_of_quarter;
  std::int64_t ordinal_day;
  std::int64_t day_of_week;  // Monday is 1
  std::int64_t week_year;
  std::int64_t week;
};

Nanos floor_divide(Nanos value, std::int64_t unit);
std::int64_t floor_remainder(Nanos value, std::int64_t unit);

Moment local_datetime_at(Nanos since_1970);

// A fraction of a month or a day goes to the next smaller part.
Span span_of(long double months, long double days, Nanos time);

Day add_months(Day date, std::int64_t months);  // a day past the month's end becomes its last
Moment add(const Moment& moment, const Span& span);

// Whole months, then whole days, then the rest. A part that only one side has is lent to the other.
enum class Largest { kMonths, kDays, kSeconds };
Span between(Moment from, Moment to, Largest largest = Largest::kMonths);

}  // namespace dinkel::model
