#include "report/charts.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "report/text.h"

namespace dinkel::report {
namespace {

constexpr std::size_t kBarsUnfolded = 10;
constexpr double kLabelHeight = 14;

// The plot's area within the picture, and what its far edges stand for.
struct Plot {
  static constexpr double kLeft = 36, kRight = 484, kTop = 10, kBottom = 150;
  double seconds;
  double findings;

  double x(double time) const { return kLeft + (kRight - kLeft) * time / seconds; }
  double y(double count) const { return kBottom - (kBottom - kTop) * count / findings; }
};

// The least of 1, 2, 5, 10, 20, ... that covers the range in five steps.
double round_step(double range) {
  const double power = std::pow(10, std::floor(std::log10(std::max(range / 5, 1.0))));
  for (const double factor : {1, 2, 5}) {
    if (5 * factor * power >= range) return factor * power;
  }
  return 10 * power;
}

double seconds_in_unit(double seconds) {
  if (seconds >= 7200) return 3600;
  return seconds >= 120 ? 60 : 1;
}

std::string axes_of(const Plot& plot) {
  std::string svg;
  const double rise = round_step(plot.findings);
  for (int tick = 0; tick * rise <= plot.findings; ++tick) {
    svg += fmt::format(
        R"(<path class="rule" d="M{0} {1:.1f}H{2}"/><text x="{3}" y="{1:.1f}" dy="4" text-anchor="end">{4:.0f}</text>)",
        Plot::kLeft, plot.y(tick * rise), Plot::kRight, Plot::kLeft - 8, tick * rise);
  }
  const double unit = seconds_in_unit(plot.seconds);
  const double stride = unit * round_step(plot.seconds / unit);
  for (int tick = 0; tick * stride <= plot.seconds; ++tick) {
    svg += fmt::format(R"(<text x="{:.1f}" y="{}" text-anchor="middle">{}</text>)",
                       plot.x(tick * stride), Plot::kBottom + 18, duration_text(tick * stride));
  }
  return svg;
}

std::string staircase(std::vector<double> times, const Plot& plot, std::string_view name,
                      double label_y) {
  std::ranges::sort(times);
  std::string path = fmt::format("M{} {}", Plot::kLeft, Plot::kBottom);
  double count = 0;
  for (const double time : times) {
    path += fmt::format("H{:.1f}V{:.1f}", plot.x(time), plot.y(++count));
  }
  return fmt::format(
      R"(<g class="{0}"><path class="area" d="{1}H{2}V{3}Z"/><path class="line" d="{1}H{2}"/>)"
      R"(<text x="{4}" y="{5:.1f}" dy="4">{6} {0}</text></g>)",
      name, path, Plot::kRight, Plot::kBottom, Plot::kRight + 6, label_y, times.size());
}

}  // namespace

std::string duration_text(double seconds) {
  const double unit = seconds_in_unit(seconds);
  if (unit == 1) return fmt::format("{:.0f} s", seconds);
  return fmt::format("{:g} {}", std::round(10 * seconds / unit) / 10, unit == 60 ? "min" : "h");
}

std::string findings_over_time(const campaign::Summary& summary) {
  Plot plot{.seconds = std::max(summary.seconds(), 1.0),
            .findings = std::max(static_cast<double>(summary.findings.size()), 1.0)};
  std::vector<double> all;
  std::vector<double> fresh;
  for (const campaign::Listed& listed : summary.findings) {
    all.push_back(std::clamp(listed.sighting.first_seen, 0.0, plot.seconds));
    if (listed.status == campaign::Status::kNew) fresh.push_back(all.back());
  }
  const double rise = round_step(plot.findings);
  plot.findings = rise * std::ceil(plot.findings / rise);
  const double top = plot.y(static_cast<double>(all.size()));
  const double below = std::max(plot.y(static_cast<double>(fresh.size())), top + kLabelHeight);
  return fmt::format(
      R"(<svg viewBox="0 0 560 175" role="img" aria-label="{} findings in {}">{}{}{}</svg>)",
      all.size(), duration_text(plot.seconds), axes_of(plot),
      all.size() == fresh.size() ? "" : staircase(all, plot, "total", top),
      staircase(fresh, plot, "new", all.size() == fresh.size() ? top : below));
}

std::string bar_table(const campaign::Counts& counts, std::uint64_t whole) {
  if (counts.empty()) return R"(<p class="quiet">None.</p>)";
  const auto rows = campaign::commonest_first(counts);
  const auto percent = [](std::uint64_t part, std::uint64_t of) {
    return 100 * static_cast<double>(part) / std::max(static_cast<double>(of), 1.0);
  };
  std::string shown;
  std::string rest;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    const auto& [name, count] = rows[i];
    (i < kBarsUnfolded ? shown : rest) += fmt::format(
        R"(<tr><th scope="row">{}<td><div class="bar" style="width:{:.1f}%"></div><td>{}<td class="quiet">{:.1f}%)",
        as_markup(name), percent(count, rows.front().second), count, percent(count, whole));
  }
  const auto table = [](const std::string& body) {
    return R"(<table class="bars">)" + body + "</table>";
  };
  if (rest.empty()) return table(shown);
  return fmt::format("{}<details><summary>{} more</summary>{}</details>", table(shown),
                     rows.size() - kBarsUnfolded, table(rest));
}

}  // namespace dinkel::report
