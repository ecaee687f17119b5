#pragma once

// Temporal values in the forms of ISO 8601. The readers raise an argument error for other text.

#include <string>
#include <string_view>

#include "model/temporal/calendar.h"

namespace dinkel::model {

Day read_date(std::string_view text);
Moment read_time(std::string_view text);      // with an offset if the text has one
Moment read_datetime(std::string_view text);  // likewise; a date alone is its midnight
std::int64_t read_offset(std::string_view text);
Span read_span(std::string_view text);

// The shortest form, except that a fraction of a second has 3, 6 or 9 digits.
std::string iso_text(const Moment& moment);
std::string iso_text(const Span& span);
std::string offset_text(std::int64_t offset);

}  // namespace dinkel::model
