#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/sorting.hpp"
#include "document/html/svg.hpp"
#include "document/rounding.hpp"

namespace tco {
namespace {

class LinePlot {
 public:
  LinePlot(Svg& svg, const LineChart& chart, const Language& say)
      : svg_(svg),
        chart_(chart),
        say_(say),
        last_(chart.series.front().values.size() - 1),
        x_to_(chart.x_to.value_or(static_cast<double>(last_))) {
    double lowest = 0;
    double highest = chart.is_share ? 1 : 0;
    double widest = 0;
    for (const LineChart::Series& series : chart.series) {
      for (const auto* numbers : {&series.values, &series.low, &series.high}) {
        for (const double number : *numbers)
          std::tie(lowest, highest) = std::pair(std::min(lowest, number), std::max(highest, number));
      }
      widest = std::max(widest, Svg::width_of(series.name));
    }
    ticks_ = round_ticks(lowest, highest, chart.is_share ? 4 : 6);
    for (const double tick : ticks_) left_ = std::max(left_, Svg::width_of(tick_text(tick, ticks_, say)) + 10);
    const double room = std::min(widest + 1, svg.width * 0.28);
    right_ = svg.width - room - 30;
    double label_height = 0;
    for (const LineChart::Series& series : chart.series)
      label_height += height_of(labels_.emplace_back(Svg::lines_of(series.name, room, 3)));
    bottom_ = kTop + std::max(chart.x_labels.empty() ? 220.0 : 150.0, label_height);
    svg.height = bottom_ + (chart.x_name.empty() ? 24 : 40);
  }

  void draw() {
    draw_axes();
    for (std::size_t i = chart_.series.size(); i-- > 0;) {
      const LineChart::Series& series = chart_.series[i];
      if (series.low.empty()) continue;
      svg_.add(fmt::format(R"(<path d="M{}{}Z" fill="{}" opacity=".13"/>)", points(series.low, false),
                           points(series.high, true), colour_of(i)));
    }
    for (std::size_t i = chart_.series.size(); i-- > 0;) {
      svg_.add(fmt::format(R"(<path d="M{}" fill="none" stroke="{}" stroke-width="2" stroke-linejoin="round"{}/>)",
                           points(chart_.series[i].values, false), colour_of(i),
                           chart_.series[i].is_dashed ? R"( stroke-dasharray="6 3")" : ""));
    }
    if (const auto& mark = chart_.mark) {
      const double x = x_of(mark->x);
      svg_.line(x, kTop - 4, x, bottom_, svg_colour(8), R"(stroke-dasharray="3 3")");
      const double half = Svg::width_of(mark->text) / 2;
      svg_.text(std::clamp(x, left_ + half, std::max(left_ + half, right_ - half)), kTop - 12, mark->text, "middle");
    }
    label_at_ends();
    if (svg_.is_live) add_figures_of_steps();
  }

 private:
  static constexpr double kTop = 20;

  static double height_of(const std::vector<std::string>& lines) {
    return Svg::kLineHeight * static_cast<double>(lines.size()) + 4;
  }
  [[nodiscard]] std::string_view colour_of(std::size_t i) const {
    return svg_colour(chart_.series[i].colour.value_or(i));
  }
  [[nodiscard]] double x_of(double x) const {
    return std::lerp(left_, right_, (x - chart_.x_from) / (x_to_ - chart_.x_from));
  }
  [[nodiscard]] double x_at(std::size_t step) const {
    return std::lerp(left_, right_, static_cast<double>(step) / static_cast<double>(last_));
  }
  [[nodiscard]] double y_of(double y) const {
    return std::lerp(bottom_, kTop, (y - ticks_.front()) / (ticks_.back() - ticks_.front()));
  }

  [[nodiscard]] std::string points(const std::vector<double>& values, bool backwards) const {
    std::string text;
    for (std::size_t i = 0; i <= last_; ++i) {
      const std::size_t step = backwards ? last_ - i : i;
      const bool is_level =
          step > 0 && step < last_ && values[step - 1] == values[step] && values[step + 1] == values[step];
      if (!is_level) text += fmt::format("{:.1f} {:.1f} ", x_at(step), y_of(values[step]));
    }
    return text;
  }

  void add_figures_of_steps() {
    const auto text_of = [&](double number) {
      return chart_.is_share ? percent(number) : say_.figure(about(number, 3));
    };
    const double width = x_at(1) - x_at(0);
    for (std::size_t step = 0; step <= last_; ++step) {
      const double x = std::lerp(chart_.x_from, x_to_, static_cast<double>(step) / static_cast<double>(last_));
      std::string figures = as_html_text(say_.figure(grouped(x)) + " " + chart_.x_name);
      for (const LineChart::Series& series : chart_.series) {
        const bool has_band = !series.low.empty() && series.low[step] < series.high[step];
        figures += "&#10;" +
                   as_html_text(fmt::format(
                       "{}: {}{}", series.name, text_of(series.values[step]),
                       has_band ? fmt::format(" ({}–{})", text_of(series.low[step]), text_of(series.high[step])) : ""));
      }
      svg_.add(fmt::format(R"(<rect class="step" x="{:.1f}" y="{}" width="{:.1f}" height="{:.1f}" data-figures="{}"/>)",
                           x_at(step) - width / 2, kTop, width, bottom_ - kTop, figures));
    }
  }

  void draw_axes() {
    for (const double tick : ticks_) {
      svg_.line(left_, y_of(tick), right_, y_of(tick), std::abs(tick) < 1e-9 ? "#55616d" : "#e3e7eb");
      svg_.text(left_ - 6, y_of(tick), chart_.is_share ? percent(tick) : tick_text(tick, ticks_, say_), "end", "axis");
    }
    const auto add_tick = [&](double x, double label_x, const std::string& label) {
      svg_.line(x, bottom_, x, bottom_ + 4, "#55616d");
      svg_.text(label_x, bottom_ + 13, label, "middle", "axis");
    };
    const double steps = (right_ - left_) / 50;
    if (!chart_.x_labels.empty()) {
      for (std::size_t i = 0; i < last_; i += chart_.label_every)
        add_tick(x_at(i), x_at(i + chart_.label_every / 2), chart_.x_labels[i]);
    } else {
      double step = 1;
      for (const double candidate : {2.0, 3.0, 6.0, 12.0, 24.0, 60.0, 120.0})
        step = x_to_ > steps * step ? candidate : step;
      for (double month = 0; month <= x_to_; month += step) add_tick(x_of(month), x_of(month), compact(month));
    }
    svg_.text((left_ + right_) / 2, bottom_ + 30, chart_.x_name, "middle", "axis");
  }

  /// Each as near to its line's end as the others allow.
  void label_at_ends() {
    const auto end_of = [&](std::size_t i) { return y_of(chart_.series[i].values.back()); };
    const auto order =
        stable_order(labels_.size(), [&](std::size_t a, std::size_t b) { return end_of(a) < end_of(b); });
    double free_from = 0;
    double still_needed = 0;
    for (const auto& label : labels_) still_needed += height_of(label);
    for (const std::size_t i : order) {
      const double top = std::min(std::max(free_from, end_of(i) - Svg::kLineHeight / 2), bottom_ + 10 - still_needed);
      const double y = top + Svg::kLineHeight / 2;
      svg_.add(fmt::format(R"(<path d="M{:.1f} {:.1f}l8 {:.1f}h6" fill="none" stroke="{}" stroke-width="1.5"/>)",
                           right_ + 2, end_of(i), y - end_of(i), colour_of(i)));
      for (std::size_t line = 0; line < labels_[i].size(); ++line)
        svg_.text(right_ + 19, y + Svg::kLineHeight * static_cast<double>(line), labels_[i][line]);
      free_from = top + height_of(labels_[i]);
      still_needed -= height_of(labels_[i]);
    }
  }

  Svg& svg_;
  const LineChart& chart_;
  const Language& say_;
  std::size_t last_;
  double x_to_;

  std::vector<double> ticks_;
  std::vector<std::vector<std::string>> labels_;
  double left_ = 46;
  double right_ = 0;
  double bottom_ = 0;
};

}  // namespace

void draw_svg(Svg& svg, const LineChart& chart, const Language& say) { LinePlot(svg, chart, say).draw(); }

}  // namespace tco
