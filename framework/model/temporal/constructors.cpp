// The functions that make temporal values.

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "model/functions/functions.h"
#include "model/temporal/iso_text.h"
#include "model/temporal/temporal.h"
#include "support/text.h"

namespace dinkel::model {
namespace {

// Which parts one of the five types has.
struct MomentType {
  const char* name;
  bool date;
  bool time;
  bool offset;
};

constexpr std::array<MomentType, 5> kMomentTypes{{{"date", true, false, false},
                                                  {"localtime", false, true, false},
                                                  {"time", false, true, true},
                                                  {"localdatetime", true, true, false},
                                                  {"datetime", true, true, true}}};

// The entries of a map that have not been used yet.
class Fields {
 public:
  explicit Fields(Execution& run, const Datum& map) {
    run.rely(map.exact_doubts());
    for (const auto& [key, value] : map.entries()) {
      if (value.is_null() || !unused_.emplace(lower_case(key), value).second)
        unsupported("a temporal component that is null or given twice");
    }
  }

  bool has(const std::string& key) const { return unused_.contains(key); }
  std::size_t size() const { return unused_.size(); }

  std::optional<Datum> take(const std::string& key) {
    auto entry = unused_.extract(key);
    return entry ? std::optional(entry.mapped()) : std::nullopt;
  }

  std::int64_t take_integer(const std::string& key, std::int64_t absent) {
    const std::optional<Datum> value = take(key);
    return value ? value->integer() : absent;
  }

  // A component that is given needs the next larger one.
  void require_in_order(std::initializer_list<const char*> keys) const {
    for (const auto* key = keys.begin() + 1; key != keys.end(); ++key) {
      if (has(*key) && !has(*(key - 1)))
        fail(ErrorKind::kArgument, std::string(*key) + " needs " + *(key - 1));
    }
  }

  void require_all_used() const {
    if (!unused_.empty())
      fail(ErrorKind::kArgument, "the component " + unused_.begin()->first + " does not fit");
  }

 private:
  std::map<std::string, Datum> unused_;
};

Day date_from(Fields& fields, std::optional<Day> base) {
  if (!base) {
    if (!fields.has("year")) fail(ErrorKind::kArgument, "a date needs a year");
    fields.require_in_order({"month", "day"});
    fields.require_in_order({"week", "dayofweek"});
    fields.require_in_order({"quarter", "dayofquarter"});
  }
  const DateParts old(base.value_or(Day()));
  if (fields.has("week") || fields.has("dayofweek")) {
    return week_date(fields.take_integer("year", old.week_year),
                     fields.take_integer("week", old.week),
                     fields.take_integer("dayofweek", base ? old.day_of_week : 1));
  }
  const std::int64_t year = fields.take_integer("year", old.year);
  if (fields.has("ordinalday")) return ordinal_date(year, fields.take_integer("ordinalday", 1));
  if (fields.has("dayofquarter")) {
    return quarter_date(year, fields.take_integer("quarter", old.quarter),
                        fields.take_integer("dayofquarter", 1));
  }
  if (fields.has("quarter")) {
    const std::int64_t quarter = in_range(fields.take_integer("quarter", 1), 1, 4, "quarter");
    return calendar_date(year, old.month + (quarter - old.quarter) * 3, old.day);
  }
  return calendar_date(year, fields.take_integer("month", old.month),
                       fields.take_integer("day", old.day));
}

// Each unit counts within the next larger one that is given.
std::int64_t fraction_from(Fields& fields, std::int64_t room) {
  std::int64_t nanos = 0;
  for (const auto& [key, unit] :
       {std::pair("millisecond", 1'000'000), {"microsecond", 1'000}, {"nanosecond", 1}}) {
    if (!fields.has(key)) continue;
    nanos += in_range(fields.take_integer(key, 0), 0, room / unit - 1, key) * unit;
    room = unit;
  }
  return nanos;
}

// A fraction is added to that of the base, in the `room` that truncating has left there.
std::int64_t time_from(Fields& fields, std::optional<std::int64_t> base, std::int64_t room) {
  if (!base) {
    for (const char* fraction : {"millisecond", "microsecond", "nanosecond"})
      fields.require_in_order({"hour", "minute", "second", fraction});
  }
  const std::int64_t old = base.value_or(0);
  const std::size_t before = fields.size();
  const std::int64_t fraction = fraction_from(fields, room);
  if (fields.size() != before && old % room != 0) unsupported("replacing a fraction of a second");
  return in_range(fields.take_integer("hour", old / kHour), 0, 23, "hour") * kHour +
         in_range(fields.take_integer("minute", old / kMinute % 60), 0, 59, "minute") * kMinute +
         in_range(fields.take_integer("second", old / kSecond % 60), 0, 59, "second") * kSecond +
         old % kSecond + fraction;
}

// `base` with the fields in place of its own, as a value of this type.
Moment overridden(const MomentType& type, const Moment& base, Fields& fields,
                  std::int64_t room = kSecond) {
  Moment result;
  if (type.date) result.date = date_from(fields, base.date);
  if (type.time) result.time = time_from(fields, base.time, room);
  if (type.offset) {
    const std::optional<Datum> zone = fields.take("timezone");
    const std::int64_t wanted = zone ? read_offset(zone->text()) : base.offset.value_or(0);
    result.offset = base.offset.value_or(wanted);
    result = result.at_offset(wanted);
  }
  fields.require_all_used();
  return result;
}

Moment read_clock(Execution& run, const MomentType& type) {
  run.rely(Doubt::kRandom);
  Fields none(run, Datum::of_map({}));
  return overridden(type, local_datetime_at(0), none);
}

Moment selected_base(Fields& fields) {
  const std::optional<Datum> both = fields.take("datetime");
  const std::optional<Datum> date = both ? both : fields.take("date");
  const std::optional<Datum> time = both ? both : fields.take("time");
  Moment base = time ? time->moment() : Moment();
  base.date = date ? date->moment().date : std::nullopt;
  if ((date && !base.date) || (time && !base.time))
    fail(ErrorKind::kType, "the value lacks the part that is selected from it");
  return base;
}

Moment moment_from_map(Execution& run, const MomentType& type, const Datum& map) {
  Fields fields(run, map);
  if (fields.size() == 1 && fields.has("timezone")) return read_clock(run, type);
  const bool ordinal = fields.has("ordinalday");
  Moment base = selected_base(fields);
  if (run.has(Switch::kTemporalsAreSeconds) && (base != Moment() || ordinal))
    unsupported("this way to make a temporal value");
  for (const auto& [key, unit] : {std::pair("epochseconds", kSecond), {"epochmillis", 1'000'000}}) {
    if (!type.date || !type.offset || !fields.has(key)) continue;
    base = local_datetime_at(Nanos{fields.take_integer(key, 0)} * unit).at_offset(0);
  }
  if (!type.date && !base.time && !fields.has("hour"))
    fail(ErrorKind::kArgument, "a time needs an hour");
  if (type.date && !base.date && fields.has("hour") &&
      std::ranges::none_of(std::array{"day", "dayofweek", "dayofquarter", "ordinalday"},
                           [&](const char* key) { return fields.has(key); })) {
    fail(ErrorKind::kArgument, "hour needs day");
  }
  return overridden(type, base, fields);
}

Moment moment_from_text(const MomentType& type, const std::string& text) {
  if (!type.time) return {read_date(text)};
  Moment moment = type.date ? read_datetime(text) : read_time(text);
  if (moment.offset && !type.offset) fail(ErrorKind::kArgument, "a local time has no offset");
  if (type.offset) moment.offset = moment.offset.value_or(0);
  return moment;
}

Moment make_moment(Execution& run, const MomentType& type, const Items& in) {
  if (in.empty()) return read_clock(run, type);
  if (in[0].is(Kind::kString)) return moment_from_text(type, in[0].text());
  if (in[0].is(Kind::kMap)) return moment_from_map(run, type, in[0]);
  const char* part = !type.time ? "date" : type.date ? "datetime" : "time";
  return moment_from_map(run, type, Datum::of_map({{part, in[0]}}));
}

Day truncated_date(Day date, const std::string& unit) {
  const DateParts parts(date);
  for (const auto& [name, years] :
       {std::pair("millennium", 1000), {"century", 100}, {"decade", 10}, {"year", 1}}) {
    if (unit != name) continue;
    if (parts.year < 0) unsupported("truncating a year before 0");
    return calendar_date(parts.year - parts.year % years, 1, 1);
  }
  if (unit == "weekyear") return week_date(parts.week_year, 1, 1);
  if (unit == "quarter") return quarter_date(parts.year, parts.quarter, 1);
  if (unit == "month") return calendar_date(parts.year, parts.month, 1);
  if (unit != "week") fail(ErrorKind::kArgument, "there is no unit " + unit);
  return week_date(parts.week_year, parts.week, 1);
}

Moment truncated(Execution& run, const MomentType& type, const Items& in) {
  static const std::map<std::string, std::int64_t> kUnitsOfTime = {{"day", kDay},
                                                                   {"hour", kHour},
                                                                   {"minute", kMinute},
                                                                   {"second", kSecond},
                                                                   {"millisecond", 1'000'000},
                                                                   {"microsecond", 1'000}};
  const std::string unit = lower_case(in[0].text());
  const auto small = kUnitsOfTime.find(unit);
  const bool of_date = small == kUnitsOfTime.end();
  const std::int64_t size = of_date ? kDay : small->second;
  Moment base = in[1].moment();
  if ((type.date ? !base.date : of_date || !base.time) ||
      (size < kDay && !(base.time && type.time)))
    fail(ErrorKind::kType, "the value cannot be truncated to a " + unit);
  if (of_date) base.date = truncated_date(*base.date, unit);
  base.time = base.time.value_or(0) / size * size;
  Fields fields(run, in.size() > 2 ? in[2] : Datum::of_map({}));
  if (fields.has("timezone")) base.offset.reset();  // it is replaced, not converted
  return overridden(type, base, fields, std::min(size, kSecond));
}

Span make_span(Execution& run, const Datum& source) {
  if (source.is(Kind::kString)) {
    const std::string& text = source.text();
    const std::size_t point = text.find('.');
    const bool of_seconds = text.find_first_of("YMWDH", point) == std::string::npos;
    if (!of_seconds) run.rely(Doubt::kRounding);
    if (run.has(Switch::kTemporalsAreSeconds) && text.find_first_of(".:") != std::string::npos)
      unsupported("this form of a duration");
    return read_span(text);
  }
  Fields fields(run, source);
  if (fields.size() == 0) fail(ErrorKind::kArgument, "a duration needs a component");
  // Engines sum the components as floats.
  const auto amount = [&](const char* key) -> long double {
    const double number = fields.take(key).value_or(Datum::of_integer(0)).number();
    if (!(std::abs(number) < 0x1p53)) unsupported("a duration of geological length");
    if (number != std::trunc(number)) run.rely(Doubt::kRounding);
    return number;
  };
  const long double months = amount("years") * 12 + amount("months");
  const long double days = amount("weeks") * 7 + amount("days");
  Nanos time = 0;
  for (const auto& [key, unit] : {std::pair("hours", kHour),
                                  {"minutes", kMinute},
                                  {"seconds", kSecond},
                                  {"milliseconds", 1'000'000},
                                  {"microseconds", 1'000},
                                  {"nanoseconds", 1}}) {
    if (unit < kSecond && run.has(Switch::kTemporalsAreSeconds)) break;
    const long double count = amount(key);
    time += static_cast<Nanos>(count) * unit +
            std::llround((count - std::trunc(count)) * static_cast<long double>(unit));
  }
  fields.require_all_used();
  return span_of(months, days, time);
}

// `keep` picks what the function returns of the whole difference.
Builtin difference(Largest largest, Span (*keep)(const Span&)) {
  return {2, 2, [largest, keep](Execution& run, const Items& in) {
            if (in[1].is_null()) return Datum();
            return temporal_result(run, keep(between(in[0].moment(), in[1].moment(), largest)));
          }};
}

void add_moment_functions(Builtins& table, const MomentType& type) {
  const std::string name = type.name;
  table[name] = {0, 1, [type](Execution& run, const Items& in) {
                   return temporal_result(run, make_moment(run, type, in));
                 }};
  table[name + ".truncate"] = {2, 3, [type](Execution& run, const Items& in) {
                                 return temporal_result(run, truncated(run, type, in));
                               }};
  for (const char* clock : {".transaction", ".statement", ".realtime"}) {
    table[name + clock] = {0, 1, [type](Execution& run, const Items&) {
                             return temporal_result(run, read_clock(run, type));
                           }};
  }
}

}  // namespace

void add_temporal_functions(Builtins& table) {
  for (const MomentType& type : kMomentTypes) add_moment_functions(table, type);
  table["timestamp"] = {
      0, 0, [](Execution&, const Items&) { return Datum::of_integer(0).doubted(Doubt::kRandom); }};
  table["datetime.fromepoch"] = {
      2, 2, [](Execution& run, const Items& in) {
        const std::int64_t nanos = in_range(in[1].integer(), 0, kSecond - 1, "nanosecond");
        return temporal_result(
            run, local_datetime_at(Nanos{in[0].integer()} * kSecond + nanos).at_offset(0));
      }};
  table["datetime.fromepochmillis"] = {
      1, 1, [](Execution& run, const Items& in) {
        return temporal_result(run,
                               local_datetime_at(Nanos{in[0].integer()} * 1'000'000).at_offset(0));
      }};
  table["duration"] = {1, 1, [](Execution& run, const Items& in) {
                         return temporal_result(run, make_span(run, in[0]));
                       }};
  table["duration.between"] = difference(Largest::kMonths, [](const Span& all) { return all; });
  table["duration.inmonths"] =
      difference(Largest::kMonths, [](const Span& all) { return Span{.months = all.months}; });
  table["duration.indays"] =
      difference(Largest::kDays, [](const Span& all) { return Span{.days = all.days}; });
  table["duration.inseconds"] = difference(Largest::kSeconds, [](const Span& all) { return all; });
}

}  // namespace dinkel::model
