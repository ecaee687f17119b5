#include "model/temporal/calendar.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "model/stop.h"

namespace dinkel::model {
namespace {

namespace chrono = std::chrono;

// Cypher has years up to a billion, but <chrono> ends at 32,767.
constexpr std::int64_t kLastYear = 30'000;

// Far below the lengths at which engines overflow, each in its own way.
constexpr long double kLongestSpan = 1e25L;

chrono::year year_of(std::int64_t number) {
  if (number < -kLastYear || number > kLastYear) unsupported("a year beyond 30,000");
  return chrono::year(static_cast<int>(number));
}

Day day_at(Nanos since_1970) {
  constexpr Nanos kLastDay = Nanos{kLastYear} * 365;
  if (since_1970 < -kLastDay || since_1970 > kLastDay) unsupported("a year beyond 30,000");
  return Day(chrono::days(static_cast<std::int64_t>(since_1970)));
}

Day nth_day(Day first, Day next_first, std::int64_t day) {
  return first + chrono::days(in_range(day, 1, (next_first - first).count(), "day") - 1);
}

// Week 1 holds the year's first Thursday.
Day first_monday(std::int64_t year) {
  return Day(year_of(year) / chrono::January / chrono::Thursday[1]) - chrono::days(3);
}

std::int64_t whole_months(const Moment& from, const Moment& to) {
  const DateParts start(*from.date);
  const DateParts end(*to.date);
  const std::int64_t months = (end.year - start.year) * 12 + end.month - start.month;
  const auto rest = std::pair(end.day, *to.time) <=> std::pair(start.day, *from.time);
  if (months > 0 && std::is_lt(rest)) return months - 1;
  return months < 0 && std::is_gt(rest) ? months + 1 : months;
}

}  // namespace

Nanos floor_divide(Nanos value, std::int64_t unit) {
  return (value - floor_remainder(value, unit)) / unit;
}

std::int64_t floor_remainder(Nanos value, std::int64_t unit) {
  return static_cast<std::int64_t>((value % unit + unit) % unit);
}

std::int64_t in_range(std::int64_t value, std::int64_t least, std::int64_t most, const char* what) {
  if (value < least || value > most)
    fail(ErrorKind::kArgument, std::string("there is no ") + what + " " + std::to_string(value));
  return value;
}

Nanos Moment::instant() const {
  return Nanos{date.value_or(Day()).time_since_epoch().count()} * kDay + time.value_or(0) -
         offset.value_or(0);
}

Moment Moment::at_offset(std::int64_t other) const {
  Moment result = local_datetime_at(instant() + other);
  if (!date) result.date.reset();
  result.offset = other;
  return result;
}

Day calendar_date(std::int64_t year, std::int64_t month, std::int64_t day) {
  const auto which = year_of(year) / static_cast<int>(in_range(month, 1, 12, "month"));
  return nth_day(which / 1, (which + chrono::months(1)) / 1, day);
}

Day ordinal_date(std::int64_t year, std::int64_t day) {
  const Day first = calendar_date(year, 1, 1);
  return nth_day(first, add_months(first, 12), day);
}

Day quarter_date(std::int64_t year, std::int64_t quarter, std::int64_t day) {
  const Day first = calendar_date(year, in_range(quarter, 1, 4, "quarter") * 3 - 2, 1);
  return nth_day(first, add_months(first, 3), day);
}

Day week_date(std::int64_t year, std::int64_t week, std::int64_t day) {
  const Day first = first_monday(year);
  const std::int64_t weeks = (first_monday(year + 1) - first).count() / 7;
  const Day monday = first + chrono::weeks(in_range(week, 1, weeks, "week") - 1);
  return nth_day(monday, monday + chrono::weeks(1), day);
}

DateParts::DateParts(Day date)
    : year(static_cast<int>(chrono::year_month_day(date).year())),
      month(static_cast<unsigned>(chrono::year_month_day(date).month())),
      day(static_cast<unsigned>(chrono::year_month_day(date).day())),
      quarter((month + 2) / 3),
      day_of_quarter((date - quarter_date(year, quarter, 1)).count() + 1),
      ordinal_day((date - calendar_date(year, 1, 1)).count() + 1),
      day_of_week(chrono::weekday(date).iso_encoding()),
      week_year(
          static_cast<int>(chrono::year_month_day(date + chrono::days(4 - day_of_week)).year())),
      week((date - first_monday(week_year)).count() / 7 + 1) {}

Moment local_datetime_at(Nanos since_1970) {
  return {day_at(floor_divide(since_1970, kDay)), floor_remainder(since_1970, kDay)};
}

Span span_of(long double months, long double days, Nanos time) {
  const long double length = std::abs(months) * kAverageMonth + std::abs(days) * kDay +
                             std::abs(static_cast<long double>(time));
  if (!(length < kLongestSpan)) unsupported("a duration of geological length");
  const auto carried = static_cast<std::int64_t>((months - std::trunc(months)) * kAverageMonth +
                                                 (days - std::trunc(days)) * kDay);
  return {static_cast<std::int64_t>(months), static_cast<std::int64_t>(days) + carried / kDay,
          time + carried % kDay};
}

Day add_months(Day date, std::int64_t months) {
  const chrono::year_month_day start(date);
  const Nanos total = Nanos{static_cast<int>(start.year())} * 12 +
                      static_cast<unsigned>(start.month()) - 1 + months;
  const auto end = year_of(static_cast<std::int64_t>(floor_divide(total, 12))) /
                   static_cast<int>(floor_remainder(total, 12) + 1);
  return end / std::min(start.day(), (end / chrono::last).day());
}

Moment add(const Moment& moment, const Span& span) {
  if (!moment.date) return {{}, floor_remainder(*moment.time + span.time, kDay), moment.offset};
  const Nanos day = add_months(*moment.date, span.months).time_since_epoch().count() + span.days;
  if (!moment.time) return {day_at(day + span.time / kDay)};
  Moment result = local_datetime_at(day * kDay + *moment.time + span.time);
  result.offset = moment.offset;
  return result;
}

Span between(Moment from, Moment to, Largest largest) {
  const bool dated = from.date && to.date;
  for (Moment* side : {&from, &to}) {
    if (!dated) side->date = Day();
    side->time = side->time.value_or(0);
  }
  if (from.offset && to.offset) to = to.at_offset(*from.offset);
  from.offset = to.offset = std::nullopt;
  Span span;
  if (dated && largest == Largest::kMonths) span.months = whole_months(from, to);
  span.time = to.instant() - add(from, span).instant();
  if (!dated || largest == Largest::kSeconds) return span;
  return {span.months, static_cast<std::int64_t>(span.time / kDay), span.time % kDay};
}

}  // namespace dinkel::model
