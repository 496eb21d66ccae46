#pragma once

#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include <algorithm>
#include "core/ranges.hpp"
#include "document/language.hpp"

// What a command has to say, apart from how it is drawn. All text is plain: each format escapes it for itself.
namespace tco {

struct Title {
  std::string text;
  std::string subtitle;
};

struct Heading {
  std::string text;
};

/// A numbered part of a document, above its headings.
struct Chapter {
  std::string text;
  bool starts_page = false;
};

struct Bullets {
  std::vector<std::string> items;
};

/// A few figures that stand out.
struct Facts {
  struct Fact {
    std::string name;
    std::string figure;
    std::string detail;
  };
  std::vector<Fact> facts;

  [[nodiscard]] Bullets as_bullets() const {
    Bullets bullets;
    for (const Fact& fact : facts) bullets.items.push_back(fact.name + ": " + fact.figure + " (" + fact.detail + ")");
    return bullets;
  }
};

/// Text to be copied as it is.
struct Listing {
  std::string text;
  std::string folded_under{};  ///< If there is such a title, a screen shows the text on request, and paper not at all.
};

struct Paragraph {
  std::string text;
  std::string lead{};  ///< Stands out, before the text.
};

struct Table {
  enum class Align { left, right };
  enum class Style { plain, highlight, subheading, note, to_fill_in };

  struct Column {
    std::string title;
    Align align = Align::right;
  };

  struct Row {
    std::vector<std::string> cells;  ///< A subheading or a note has one, across all columns.
    Style style = Style::plain;
    std::optional<double> bar{};          ///< From −1 to 1; drawn where a format can.
    bool ends_in_source = false;          ///< The last cell is a link, if it is a web address.
    std::optional<std::size_t> colour{};  ///< Of its option in the charts.
    std::string key{};                    ///< What the row is about, for a page that acts on it.

    [[nodiscard]] bool spans() const { return style == Style::subheading || style == Style::note; }
  };

  std::vector<Column> columns;
  std::vector<Row> rows{};
};

inline constexpr Table::Align kLeft = Table::Align::left;

struct LineChart {
  struct Series {
    std::string name;
    std::vector<double> values;  ///< At even steps of x; at least two. NaN leaves a gap.
    std::vector<double> low{};   ///< A band around it, with `high`.
    std::vector<double> high{};
    std::optional<std::size_t> colour{};  ///< By default, its place among the series.
    bool is_dashed = false;
  };

  std::string x_name;
  std::vector<Series> series{};  ///< The most important first.
  std::vector<std::string>
      x_labels{};  ///< One for each step; if there are none, the steps run from `x_from` to `x_to`.
  double x_from = 0;
  std::optional<double> x_to{};  ///< If absent, each step is a month.
  std::size_t label_every = 1;   ///< The steps between `x_labels` that are shown, at the least.
  bool is_share = false;
  struct Mark {
    double x = 0;
    std::string text;
  };
  std::optional<Mark> mark{};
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
  std::optional<std::pair<std::string, std::string>>
      compared{};  ///< The figure is what the first saves against the second.
  std::vector<Bar> bars{};
};

/// From one total to another, in steps.
struct Waterfall {
  struct Bar {
    std::string name;
    double from = 0;  ///< 0 for a total.
    double to = 0;
    std::string figure;
    bool is_total = false;
  };

  std::vector<Bar> bars{};

  /// The least and the most that a bar reaches.
  [[nodiscard]] std::pair<double, double> reach() const {
    std::pair<double, double> ends(0, 1e-9);
    for (const Bar& bar : bars)
      ends = {std::min({ends.first, bar.from, bar.to}), std::max({ends.second, bar.from, bar.to})};
    return ends;
  }
};

/// What each option costs, against how good it is.
struct QualityChart {
  struct Point {
    std::string name;
    double score = 0;
    double cost = 0;
    double low = 0;  ///< The ends of its range.
    double high = 0;
    bool is_unbeaten = false;  ///< No other is both as good and as cheap.
    std::optional<std::size_t> colour{};
  };
  struct Line {
    std::string name;
    double score = 0;
  };

  std::vector<Point> points{};  ///< The highest score first.
  std::vector<Line> references{};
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

  [[nodiscard]] std::set<std::size_t> winners() const {
    std::set<std::size_t> all;
    for (const Cell& cell : cells) {
      if (cell.winner) all.insert(*cell.winner);
    }
    return all;
  }
};

using Block = std::variant<Title, Chapter, Heading, Facts, Listing, Paragraph, Bullets, Table, LineChart, Tornado,
                           DecisionMap, QualityChart, Waterfall>;
using Document = std::vector<Block>;

/// What a command prints, in each of its formats.
struct Output {
  Document document{};
  std::string json{};
  std::string csv{};
};

/// For a terminal of 80 columns.
std::string to_text(const Document& document, bool in_colour, const Language& language = Language::english());
std::string to_markdown(const Document& document, const Language& language = Language::english());
/// One file that needs no network and no script.
std::string to_html(const Document& document, const Language& language);

/// Without the page around it. Each step of a line chart holds its figures, for a script to show.
std::string to_live_html(const Document& document, const Language& language);

/// An http or https address, and nothing else.
bool is_web_address(std::string_view text);

}  // namespace tco
