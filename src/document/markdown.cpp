#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/document.hpp"
#include "document/text/text_chart.hpp"
#include "document/wrap.hpp"

namespace tco {
namespace {

/// Whether the character at `at` would start a list or a rule, or turn an address into a link.
bool is_active_mark(std::string_view text, std::size_t at) {
  const char c = text[at];
  if (c == '-' || c == '+' || c == '=') return at == 0;
  if (c == ':') return text.substr(at + 1).starts_with("//");
  if (c != '.' && c != ')') return false;
  const bool ends_list_number =
      at > 0 && text.find_first_not_of("0123456789") == at && text.substr(at + 1).starts_with(' ');
  return ends_list_number || (at >= 3 && lower(text.substr(at - 3, 3)) == "www");
}

std::string as_markdown_text(std::string_view raw) {
  const std::string text = replace_all(printable(trim(raw)), kNoBreak, " ");
  std::string escaped;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '<' || text[i] == '&') {
      escaped += text[i] == '<' ? "&lt;" : "&amp;";
      continue;
    }
    if (std::string_view("\\`*_[]>#|~$@").find(text[i]) != std::string_view::npos || is_active_mark(text, i))
      escaped += '\\';
    escaped += text[i];
  }
  return escaped;
}

std::string strong(std::string_view text) { return trim(text).empty() ? "" : "**" + as_markdown_text(text) + "**"; }

struct MarkdownWriter {
  const Language& language;
  bool has_chapters;

  std::string operator()(const Chapter& chapter) const { return "## " + as_markdown_text(chapter.text) + "\n"; }
  std::string operator()(const Facts& facts) const { return (*this)(facts.as_bullets()); }
  std::string operator()(const Listing& listing) const {
    std::string fence = "```";
    while (listing.text.find(fence) != std::string::npos) fence += '`';
    std::string text = fence + "\n";
    for (const std::string& line : split(trim(listing.text), '\n')) text += printable(line) + "\n";
    return (listing.folded_under.empty() ? "" : (*this)(Heading{listing.folded_under}) + "\n") + text + fence + "\n";
  }

  std::string operator()(const Title& title) const {
    return "# " + as_markdown_text(title.text) + "\n" +
           (title.subtitle.empty() ? "" : "\n" + as_markdown_text(title.subtitle) + "\n");
  }

  std::string operator()(const Heading& heading) const {
    return (has_chapters ? "### " : "## ") + as_markdown_text(heading.text) + "\n";
  }

  std::string operator()(const Paragraph& paragraph) const {
    return std::string(trim(strong(paragraph.lead) + " " + as_markdown_text(paragraph.text))) + "\n";
  }

  std::string operator()(const Bullets& bullets) const {
    std::string text;
    for (const std::string& item : bullets.items) text += "- " + as_markdown_text(item) + "\n";
    return text;
  }

  std::string operator()(const Table& table) const {
    std::string titles = "|";
    std::string rule = "|";
    for (const Table::Column& column : table.columns) {
      titles += fmt::format(" {} |", as_markdown_text(column.title));
      rule += column.align == Table::Align::right ? " ---: |" : " --- |";
    }
    std::string text = titles + "\n" + rule + "\n";
    for (const Table::Row& row : table.rows) {
      text += "|";
      for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const std::string_view cell = i < row.cells.size() ? std::string_view(row.cells[i]) : "";
        if (row.ends_in_source && i + 1 == row.cells.size() && is_web_address(cell)) {
          text += fmt::format(" <{}> |", cell);
          continue;
        }
        text += fmt::format(" {} |", row.style == Table::Style::plain || row.style == Table::Style::note
                                         ? as_markdown_text(cell)
                                         : strong(cell));
      }
      text += "\n";
    }
    return text;
  }

  /// No line of a chart is backticks alone, so none can close the fence.
  template <class Chart>
  std::string operator()(const Chart& chart) const {
    return "```text\n" + join(draw_chart(chart, false, language), "\n") + "\n```\n";
  }
};

}  // namespace

std::string to_markdown(const Document& document, const Language& language) {
  const bool has_chapters =
      std::ranges::any_of(document, [](const Block& block) { return std::holds_alternative<Chapter>(block); });
  const MarkdownWriter writer{language, has_chapters};
  return join(map_each(document, [&](const Block& block) { return std::visit(writer, block); }), "\n");
}

}  // namespace tco
