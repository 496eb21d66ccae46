#pragma once

#include <string>
#include <variant>
#include <vector>

// What a command has to say, apart from how it is drawn. All text is plain: each format escapes it for itself.
namespace tco {

struct Title {
  std::string text;
  std::string subtitle;
};

struct Heading {
  std::string text;
};

struct Paragraph {
  std::string text;
  std::string lead{};  ///< Stands out, before the text.
};

struct Bullets {
  std::vector<std::string> items;
};

struct Table {
  enum class Align { left, right };
  enum class Style { plain, highlight, subheading, note };

  struct Column {
    std::string title;
    Align align = Align::right;
  };

  struct Row {
    std::vector<std::string> cells;  ///< A subheading or a note has one, across all columns.
    Style style = Style::plain;

    [[nodiscard]] bool spans() const { return style == Style::subheading || style == Style::note; }
  };

  std::vector<Column> columns;
  std::vector<Row> rows{};
};

struct LineChart {
  struct Series {
    std::string name;
    std::vector<double> values;  ///< At x = 0, 1, 2, …; at least two.
  };

  std::string x_name;
  std::vector<Series> series{};  ///< The most important first.
};

using Block = std::variant<Title, Heading, Paragraph, Bullets, Table, LineChart>;
using Report = std::vector<Block>;

inline void append(Report& report, const Report& more) { report.insert(report.end(), more.begin(), more.end()); }

/// For a terminal of 80 columns.
std::string to_text(const Report& report, bool in_colour);
std::string to_markdown(const Report& report);

}  // namespace tco
