#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/html/svg.hpp"
#include "input/source_file.hpp"

namespace tco {
namespace {

/// A bar from zero, in a column that reaches back to `lowest`.
std::string bar_cell(const Table::Row& row, double lowest) {
  const auto& bar = row.bar;
  if (!bar) return R"(<td class="bar"></td>)";
  const double scale = 100 / (1 - lowest);
  return fmt::format(
      R"(<td class="bar"><svg width="100%" height="11" aria-hidden="true"><rect x="{:.1f}%" width="{:.1f}%" height="11" fill="{}"/></svg></td>)",
      (std::min(*bar, 0.0) - lowest) * scale, std::max(0.3, std::abs(*bar) * scale),
      row.colour ? svg_colour(*row.colour) : "#aab4be");
}

std::string html_cell(const std::string& text, Table::Align align, bool may_link, std::optional<std::size_t> colour) {
  const auto words = split(text, ' ');
  const bool has_long_word =
      std::ranges::any_of(words, [](const std::string& word) { return display_width(word) > 24; });
  const std::string safe = as_html_text(text);
  return fmt::format(
      R"(<td class="{}{}">{}{}</td>)", align == Table::Align::right ? "right " : "",
      has_long_word               ? "long"
      : display_width(text) <= 18 ? "brief"
                                  : "",
      colour ? swatch(*colour) : "",
      may_link && is_web_address(text) ? fmt::format(R"(<a href="{0}" rel="noreferrer">{0}</a>)", safe) : safe);
}

std::string html_table(const Table& table) {
  constexpr std::size_t kShortTable = 14;
  constexpr std::array kStyles = {"", "highlight", "subheading", "note", "to-fill-in"};
  const bool has_bars = std::ranges::any_of(table.rows, [](const Table::Row& row) { return row.bar.has_value(); });
  double lowest = 0;
  for (const Table::Row& row : table.rows) lowest = std::min(lowest, row.bar.value_or(0));
  std::string titles;
  for (const Table::Column& column : table.columns)
    titles += fmt::format(R"(<th scope="col" class="{}">{}</th>)", column.align == Table::Align::right ? "right" : "",
                          as_html_text(column.title));
  std::string html = fmt::format(R"(<div class="scroll{}"><table>)", table.rows.size() <= kShortTable ? " short" : "");
  if (!table.columns.front().title.empty())
    html += "<thead><tr>" + titles + (has_bars ? R"(<th class="bar"></th>)" : "") + "</tr></thead>";
  html += "<tbody>\n";
  for (const Table::Row& row : table.rows) {
    html += fmt::format(R"(<tr class="{}"{}>)", kStyles.at(static_cast<std::size_t>(row.style)),
                        row.key.empty() ? "" : fmt::format(R"( data-key="{}")", as_html_text(row.key)));
    if (row.spans()) {
      html += fmt::format(R"(<{0} colspan="{1}" class="long">{2}</{0}>)", row.style == Table::Style::note ? "td" : "th",
                          table.columns.size() + (has_bars ? 1 : 0), as_html_text(row.cells.front()));
    } else {
      for (std::size_t i = 0; i < row.cells.size(); ++i)
        html += html_cell(row.cells[i], table.columns[i].align, row.ends_in_source && i + 1 == row.cells.size(),
                          i == 0 ? row.colour : std::nullopt);
      if (has_bars) html += bar_cell(row, lowest);
    }
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>\n";
}

struct HtmlWriter {
  const Language& say;
  bool is_live = false;
  std::string title{};
  std::string heading{};  ///< The latest, which describes a figure to those who cannot see it.

  std::string operator()(const Title& block) {
    title = block.text;
    return fmt::format("<header><h1>{}</h1><p>{}</p></header>\n", as_html_text(block.text),
                       as_html_text(block.subtitle));
  }
  std::string operator()(const Chapter& chapter) const {
    return fmt::format("<h2{}>{}</h2>\n", chapter.starts_page ? R"( class="page")" : "", as_html_text(chapter.text));
  }
  std::string operator()(const Heading& block) {
    return fmt::format("<h3>{}</h3>\n", as_html_text(heading = block.text));
  }
  std::string operator()(const Paragraph& paragraph) const {
    if (paragraph.lead.empty()) return fmt::format("<p>{}</p>\n", as_html_text(paragraph.text));
    return fmt::format("<p class=\"verdict\"><strong class=\"lead\">{}</strong> {}</p>\n", as_html_text(paragraph.lead),
                       as_html_text(paragraph.text));
  }
  std::string operator()(const Bullets& bullets) const {
    std::string html = "<ul>";
    for (const std::string& item : bullets.items) html += "<li>" + as_html_text(item) + "</li>\n";
    return html + "</ul>\n";
  }
  std::string operator()(const Facts& facts) const {
    std::string html = R"(<dl class="facts">)";
    for (const auto& [name, figure, detail] : facts.facts)
      html += fmt::format("<div><dt>{}</dt><dd class=\"figure\">{}</dd><dd>{}</dd></div>\n", as_html_text(name),
                          as_html_text(figure), as_html_text(detail));
    return html + "</dl>\n";
  }
  std::string operator()(const Listing& listing) const {
    std::string html = "<pre>\n";
    for (const std::string& line : split(trim(listing.text), '\n'))
      html += replace_all(as_html_text(line), "\u00A0", " ") + "\n";
    if (listing.folded_under.empty()) return html + "</pre>\n";
    return fmt::format("<details><summary>{}</summary>{}</pre></details>\n", as_html_text(listing.folded_under), html);
  }
  std::string operator()(const Table& table) const { return html_table(table); }

  /// Drawn for a page and again for a phone, so that its text is never scaled down.
  template <class Chart>
  std::string operator()(const Chart& chart) const {
    std::string html = "<figure>";
    for (const auto& [style, width] : {std::pair("wide", 720.0), {"narrow", 360.0}}) {
      Svg svg(width);
      svg.is_live = is_live;
      draw_svg(svg, chart, say);
      html += svg.element(style, heading);
    }
    if constexpr (!std::is_same_v<Chart, LineChart>) html += "<figcaption>" + key_of(chart, say) + "</figcaption>";
    return html + "</figure>\n";
  }
};

}  // namespace

bool is_web_address(std::string_view text) {
  const std::string start = lower(text.substr(0, 8));
  return (start.starts_with("http://") || start == "https://") &&
         text.find_first_of(" <>\"|`\\") == std::string_view::npos && printable(text) == text;
}

std::string to_live_html(const Document& document, const Language& language) {
  HtmlWriter writer{language, true};
  std::string body;
  for (const Block& block : document) body += std::visit(writer, block);
  return body;
}

std::string to_html(const Document& document, const Language& language) {
  HtmlWriter writer{language};
  std::string body;
  for (const Block& block : document) body += std::visit(writer, block);
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>
{}</style>
</head>
<body>
{}</body>
</html>
)",
                     as_html_text(language.code()), as_html_text(writer.title),
                     builtin_source("src/document/html/page.css")->text, body);
}

}  // namespace tco
