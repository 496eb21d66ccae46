#pragma once

#include <optional>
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
    std::vector<double> values;  ///< At even steps of x; at least two. NaN leaves a gap.
  };

  std::string x_name;
  std::vector<Series> series{};         ///< The most important first.
  std::vector<std::string> x_labels{};  ///< One for each step; if there are none, the steps are months from 0.
};

/// How far each input moves one figure.
struct Tornado {
  struct Bar {
    std::string name;
    std::string low_input;
    std::string high_input;
    double at_low = 0;
    double at_high = 0;
  };

  double centre = 0;
  std::vector<Bar> bars{};
};

/// Which option wins at each pair of values.
struct DecisionMap {
  struct Side {
    std::string name;
    std::vector<std::string> labels;
  };
  enum class Sureness { sure, likely, too_close };
  struct Cell {
    std::optional<std::size_t> winner{};  ///< Into `options`.
    Sureness sureness = Sureness::sure;
  };

  Side across;
  Side up;
  std::vector<std::string> options{};
  std::vector<Cell> cells{};  ///< Row by row from the bottom.
};

using Block = std::variant<Title, Heading, Paragraph, Bullets, Table, LineChart, Tornado, DecisionMap>;
using Report = std::vector<Block>;

inline void append(Report& report, const Report& more) { report.insert(report.end(), more.begin(), more.end()); }

/// What a command prints, in each of its formats.
struct Output {
  Report report;
  std::string json;
  std::string csv;
};

/// For a terminal of 80 columns.
std::string to_text(const Report& report, bool in_colour);
std::string to_markdown(const Report& report);

}  // namespace tco
