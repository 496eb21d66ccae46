#include "document/text/text_chart.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/number.hpp"
#include "core/sorting.hpp"
#include "core/unicode.hpp"
#include "document/rounding.hpp"
#include "document/wrap.hpp"

namespace tco {
namespace {

constexpr std::size_t kPlotColumns = 49;
constexpr std::size_t kNameColumns = 16;

struct Pen {
  std::string_view flat, steep, turn_up, arrive_up, turn_down, arrive_down;
};

constexpr std::array<Pen, kMostChartSeries> kPens = {{{"━", "┃", "┛", "┏", "┓", "┗"},
                                                      {"─", "│", "╯", "╭", "╮", "╰"},
                                                      {"═", "║", "╝", "╔", "╗", "╚"},
                                                      {"·", "·", "·", "·", "·", "·"}}};

/// Round figures on every second row.
struct ValueAxis {
  double lowest = 0;
  double per_row = 1;
  std::size_t rows = 1;

  explicit ValueAxis(const LineChart& chart) {
    constexpr double kMostSteps = 6;
    double highest = 0;
    for (const auto& series : chart.series) {
      for (const double value : series.values) {
        lowest = std::fmin(lowest, value);
        highest = std::fmax(highest, value);
      }
    }
    const double rough = std::max(highest - lowest, 1e-6) / kMostSteps;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    for (const double multiple : {10.0, 5.0, 4.0, 3.0, 2.5, 2.0, 1.5, 1.0}) {
      if (multiple * power >= rough) per_row = multiple * power / 2;
    }
    lowest = std::floor(lowest / (2 * per_row)) * 2 * per_row;
    rows = row_of(highest) + 1;
  }

  [[nodiscard]] std::size_t row_of(double value) const {
    return static_cast<std::size_t>(std::lround((value - lowest) / per_row));
  }
  [[nodiscard]] std::string label(std::size_t row, const LineChart& chart, const Language& say) const {
    const double value = lowest + static_cast<double>(row) * per_row;
    return row % 2 == 0 ? say.figure(chart.is_share ? plain_number(100 * value, 3) + " %" : compact(value)) : "";
  }
};

double value_at_column(const std::vector<double>& values, std::size_t column) {
  const double x = static_cast<double>(column * (values.size() - 1)) / (kPlotColumns - 1);
  const std::size_t before = std::min(static_cast<std::size_t>(x), values.size() - 2);
  const double between = std::lerp(values[before], values[before + 1], x - static_cast<double>(before));
  return std::isnan(between) ? values[static_cast<std::size_t>(std::lround(x))] : between;
}

using Grid = std::vector<std::vector<std::string>>;

void draw_series(Grid& grid, const ValueAxis& axis, const std::vector<double>& values, std::size_t index,
                 bool in_colour) {
  const Pen& pen = kPens.at(index);
  std::size_t from = 0;
  bool follows_gap = true;
  for (std::size_t column = 0; column < kPlotColumns; ++column) {
    const double value = value_at_column(values, column);
    const bool starts = std::exchange(follows_gap, std::isnan(value));
    if (follows_gap) continue;
    const std::size_t to = std::min(axis.row_of(value), axis.rows - 1);
    if (starts) from = to;
    const auto mark = [&](std::size_t row, std::string_view stroke) {
      grid[row][column] = styled(stroke, colour_of_series(index), in_colour);
    };
    for (std::size_t row = std::min(from, to); row <= std::max(from, to); ++row)
      mark(row, from == to ? pen.flat : pen.steep);
    if (from != to) {
      mark(from, to > from ? pen.turn_up : pen.turn_down);
      mark(to, to > from ? pen.arrive_up : pen.arrive_down);
    }
    from = to;
  }
}

double last_of(const LineChart::Series& series) {
  const auto last =
      std::find_if(series.values.rbegin(), series.values.rend(), [](double value) { return !std::isnan(value); });
  return last == series.values.rend() ? 0 : *last;
}

bool name_fits(const LineChart::Series& series) { return display_width(printable(series.name)) <= kNameColumns; }

/// Each name stands at its line's end, or as near as the others allow, after a sample of its stroke.
std::vector<std::string> names_by_row(const LineChart& chart, const ValueAxis& axis, std::size_t rows, bool in_colour) {
  const auto order = stable_order(chart.series.size(), [&](std::size_t a, std::size_t b) {
    return last_of(chart.series[a]) < last_of(chart.series[b]);
  });
  std::vector<std::string> names(rows);
  std::size_t first_free = 0;
  for (std::size_t place = 0; place < order.size(); ++place) {
    const auto& series = chart.series[order[place]];
    const Pen& pen = kPens.at(order[place]);
    const std::size_t row = std::clamp(axis.row_of(last_of(series)), first_free, rows - (order.size() - place));
    names[row] = "  " + styled(std::string(pen.flat) + (name_fits(series) ? " " + printable(series.name) : ""),
                               colour_of_series(order[place]), in_colour);
    first_free = row + 1;
  }
  return names;
}

std::array<std::string, 2> time_axis(LineChart chart, const Language& say) {
  const std::size_t last = chart.series.front().values.size() - 1;
  std::size_t step = 1;
  for (const std::size_t candidate : {2U, 3U, 6U, 12U, 24U, 60U, 120U}) {
    if (last > 8 * step) step = candidate;
  }
  for (std::size_t i = 0; chart.x_to && i <= last; ++i)
    chart.x_labels.push_back(
        say.figure(compact(std::lerp(chart.x_from, *chart.x_to, static_cast<double>(i) / static_cast<double>(last)))));
  if (!chart.x_labels.empty()) {
    std::size_t widest = 0;
    for (const std::string& label : chart.x_labels)
      widest = std::max(widest, std::min(display_width(label), kNameColumns));
    step = std::max(chart.label_every, ((widest + 2) * last + kPlotColumns - 2) / (kPlotColumns - 1));
  }
  std::string line;
  std::string labels;
  for (std::size_t column = 0, x = 0; column < kPlotColumns; ++column) {
    const bool is_tick = x <= last && (x * (kPlotColumns - 1) + last / 2) / last == column;
    line += is_tick ? "┬" : "─";
    if (!is_tick) continue;
    labels = padded(labels, column) +
             (chart.x_labels.empty() ? std::to_string(x) : shortened(printable(chart.x_labels[x]), kNameColumns));
    x += step;
  }
  return {"└" + line, " " + padded(labels + " ", kPlotColumns + 2) + shortened(printable(chart.x_name), kNameColumns)};
}

}  // namespace

std::string_view colour_of_series(std::size_t index) {
  constexpr std::array<std::string_view, 6> kColours = {"32", "34", "33", "35", "36", "31"};
  return kColours.at(index % kColours.size());
}

std::vector<std::string> draw_chart(const LineChart& chart, bool in_colour, const Language& say) {
  if (chart.series.size() > kMostChartSeries) {
    LineChart foremost = chart;
    foremost.series.resize(kMostChartSeries);
    return draw_chart(foremost, in_colour, say);
  }
  const ValueAxis axis(chart);
  const std::size_t rows = std::max(axis.rows, chart.series.size());
  Grid grid(rows, std::vector<std::string>(kPlotColumns, " "));
  for (std::size_t i = chart.series.size(); i-- > 0;) draw_series(grid, axis, chart.series[i].values, i, in_colour);
  const auto names = names_by_row(chart, axis, rows, in_colour);
  std::size_t margin = 0;
  for (std::size_t row = 0; row < rows; ++row) margin = std::max(margin, axis.label(row, chart, say).size() + 1);

  std::vector<std::string> lines;
  for (std::size_t row = rows; row-- > 0;) {
    std::string line = padded(axis.label(row, chart, say) + " ", margin, true) + (row % 2 == 0 ? "┤" : "│");
    for (const std::string& cell : grid[row]) line += cell;
    line += names[row];
    lines.push_back(line.erase(line.find_last_not_of(' ') + 1));
  }
  for (const std::string& line : time_axis(chart, say)) lines.push_back(std::string(margin, ' ') + line);
  for (std::size_t i = 0; i < chart.series.size(); ++i) {
    if (name_fits(chart.series[i])) continue;
    for (const std::string& line : wrap(std::string(kPens.at(i).flat) + " " + chart.series[i].name, kScreenColumns))
      lines.push_back(styled(line, colour_of_series(i), in_colour));
  }
  return lines;
}

}  // namespace tco
