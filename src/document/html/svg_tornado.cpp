#include <algorithm>
#include <cmath>

#include "document/html/svg.hpp"
#include "document/rounding.hpp"

namespace tco {

void draw_svg(Svg& svg, const Tornado& tornado, const Language& say) {
  constexpr double kRow = 30;
  constexpr double kBar = 16;
  double lowest = tornado.centre;
  double highest = tornado.centre;
  for (const Tornado::Bar& bar : tornado.bars) {
    lowest = std::min({lowest, bar.at_low, bar.at_high});
    highest = std::max({highest, bar.at_low, bar.at_high});
  }
  const double left = svg.width * 0.42;
  const double right = svg.width - 18;
  const auto ticks = round_ticks(lowest, highest, (right - left) / 65);
  const auto x_of = [&](double value) {
    return std::lerp(left, right, (value - ticks.front()) / (ticks.back() - ticks.front()));
  };
  const double bottom = kRow * static_cast<double>(tornado.bars.size()) + 4;
  svg.height = bottom + 22;
  for (const double tick : ticks) {
    svg.line(x_of(tick), 0, x_of(tick), bottom, std::abs(tick) < 1e-9 ? "#55616d" : "#e3e7eb");
    svg.text(x_of(tick), bottom + 11, say.figure(compact(tick)), "middle", "axis");
  }
  double y = kRow / 2 + 2;
  for (const Tornado::Bar& bar : tornado.bars) {
    const auto lines = Svg::lines_of(bar.name, left - 10, 2);
    for (std::size_t i = 0; i < lines.size(); ++i)
      svg.text(left - 8,
               y + (Svg::kLineHeight - 1) * (static_cast<double>(i) - static_cast<double>(lines.size() - 1) / 2),
               lines[i], "end");
    for (const auto& [end, colour] : {std::pair(bar.at_low, svg_colour(5)), {bar.at_high, svg_colour(0)}})
      svg.box(std::min(x_of(end), x_of(tornado.centre)), y - kBar / 2, std::abs(x_of(end) - x_of(tornado.centre)), kBar,
              colour);
    y += kRow;
  }
  svg.line(x_of(tornado.centre), 0, x_of(tornado.centre), bottom, svg_colour(8), R"(stroke-dasharray="3 3")");
}

std::string key_of(const Tornado& tornado, const Language& say) {
  const auto& names = tornado.compared;
  return (names ? as_html_text(say("What {} saves against {}", names->first, names->second)) + ": " : "") +
         key_entry(svg_colour(5), say("the input is low")) + key_entry(svg_colour(0), say("it is high")) + "┊ " +
         as_html_text(say("the base case, {}", say.figure(rounded(tornado.centre, std::abs(tornado.centre)))));
}

}  // namespace tco
