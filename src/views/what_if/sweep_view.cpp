#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "document/text/text_chart.hpp"
#include "messages/views.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

/// A unit that all values share moves into the name.
DecisionMap::Side side_of(const Axis& axis) {
  DecisionMap::Side side{axis.varied.path().short_text(), axis.values};
  const std::string unit = axis.shared_unit();
  if (unit.empty()) return side;
  for (std::string& label : side.labels) label.resize(label.size() - unit.size() - 1);
  side.name += ", " + unit;
  return side;
}

/// The options that are feasible anywhere: those that win first, and then the cheapest. The one whose input is varied
/// is among those shown.
std::vector<std::string> contenders(const Sweep& sweep) {
  std::vector<std::string> names;
  for (std::size_t place = 0, found = 1; found > 0; ++place) {
    found = 0;
    for (const Ranking& cell : sweep.cells) {
      if (place >= cell.order.size()) continue;
      ++found;
      const std::string& name = cell.options[cell.order[place]].name;
      add_once(names, name);
    }
  }
  const auto varied = std::ranges::find(names, sweep.axes[0].varied.path().owner().option);
  if (varied != names.end() && varied - names.begin() >= static_cast<std::ptrdiff_t>(kMostChartSeries))
    std::rotate(names.begin() + kMostChartSeries - 1, varied, varied + 1);
  return names;
}

std::string winner_name(const Ranking& cell) { return cell.recommendation().value_or("none"); }

Paragraph sweep_verdict(const Sweep& sweep, const Language& say) {
  std::vector<std::string> stretches;
  for (std::size_t first = 0, last = 0; first < sweep.cells.size(); first = ++last) {
    while (last + 1 < sweep.cells.size() && winner_name(sweep.cells[last + 1]) == winner_name(sweep.cells[first]))
      ++last;
    const auto& values = sweep.axes[0].values;
    const std::string place =
        first == last ? say(msg::text_at_phrase, values[first])
        : sweep.axes[0].is_range
            ? say(msg::from_to, values[first], values[last])
            : say(msg::text_at_phrase, say.listed({values.begin() + static_cast<std::ptrdiff_t>(first),
                                                   values.begin() + static_cast<std::ptrdiff_t>(last + 1)}));
    stretches.push_back(fmt::format("{} {}{}", sweep.terms.title_of(winner_name(sweep.cells[first])),
                                    stretches.empty() ? say(msg::word_wins) + " " : "", place));
  }
  return {stretches.size() > 1 && sweep.axes[0].is_range ? say(msg::tco_solve_finds_where_exactly) : "",
          say(msg::label_for, sweep.axes[0].varied.path().short_text(), join(stretches, "; "))};
}

Document steps_table(const Sweep& sweep, std::vector<std::string> names, const Language& say) {
  const bool is_cut = names.size() > kMostChartSeries;
  names.resize(std::min(names.size(), kMostChartSeries));
  const auto paying = std::ranges::find_if(sweep.cells, [](const Ranking& cell) { return !cell.paybacks.empty(); });
  const Ranking::Payback* pair = paying == sweep.cells.end() ? nullptr : &paying->paybacks.front();
  // A pair with the varied option says most, and then one that breaks even somewhere.
  const std::string& varied = sweep.axes[0].varied.path().owner().option;
  const auto interest = [&](const Ranking::Payback& one) {
    return std::pair(one.option == varied || one.against == varied, one.months.p50.has_value());
  };
  for (const Ranking& cell : sweep.cells) {
    for (const Ranking::Payback& one : cell.paybacks) pair = interest(one) > interest(*pair) ? &one : pair;
  }
  const auto side = side_of(sweep.axes[0]);
  Table table{{{say(msg::label_value), kLeft}}};
  const auto in_words = map_each(names, [&](const std::string& name) { return sweep.terms.title_of(name); });
  const std::vector<std::string> titles = titles_for(in_words);
  for (const std::string& title : titles) table.columns.push_back({title});
  table.columns.insert(table.columns.end(),
                       {{say(msg::label_winner), kLeft}, {say(msg::label_chance)}, {say(msg::break_even)}});
  for (std::size_t i = 0; i < sweep.cells.size(); ++i) {
    const Ranking& cell = sweep.cells[i];
    std::vector<std::string> cells = {side.labels[i]};
    for (const std::string& name : names) {
      const Ranking::Entry* option = cell.feasible(name);
      cells.push_back(option != nullptr ? say.figure(rounded(option->mean, option->spread()))
                                        : say(msg::word_infeasible));
    }
    const std::size_t winner = index_of(names, winner_name(cell));
    cells.push_back((winner < names.size() ? titles[winner] : sweep.terms.title_of(winner_name(cell))) +
                    (cell.verdict.is_too_close() ? " " + say(msg::word_close) : ""));
    cells.push_back(cell.winner() != nullptr ? percent(cell.winner()->probability_cheapest) : "-");
    cells.emplace_back("-");
    for (const Ranking::Payback& one : cell.paybacks) {
      if (one.option == pair->option && one.against == pair->against)
        cells.back() = say.figure(median_text(one.months));
    }
    table.rows.push_back({cells});
  }
  std::string note = pair != nullptr ? say(msg::break_even_is_median, sweep.terms.title_of(pair->option),
                                           sweep.terms.title_of(pair->against))
                                     : "";
  note += key_to_titles(in_words, say);
  if (is_cut) note += " " + say(msg::format_csv_has_every_option);
  Document document = {Heading{say(msg::expected_totals_by, side.name)}, table};
  if (!note.empty()) document.emplace_back(Paragraph{std::string(trim(note))});
  return document;
}

LineChart steps_chart(const Sweep& sweep, const std::vector<std::string>& names) {
  LineChart chart{.x_name = sweep.axes[0].shared_unit(), .x_labels = side_of(sweep.axes[0]).labels};
  for (std::size_t i = 0; i < std::min(names.size(), kMostChartSeries); ++i) {
    auto& values = chart.series.emplace_back(LineChart::Series{sweep.terms.title_of(names[i]), {}}).values;
    for (const Ranking& cell : sweep.cells)
      values.push_back(cell.feasible(names[i]) != nullptr ? cell.feasible(names[i])->mean : NAN);
  }
  return chart;
}

/// The first reason of each option, and of the scenario itself.
Document infeasible_cells(const Sweep& sweep, const Language& say) {
  std::map<std::string, std::pair<std::string, std::size_t>> reasons;
  for (std::size_t i = 0; i < sweep.cells.size(); ++i) {
    const std::string place =
        sweep.value_at(i, 0) + (sweep.axes.size() > 1 ? " " + say(msg::text_and, sweep.value_at(i, 1)) : "");
    const auto add = [&](const std::string& name, const Message& reason) {
      ++reasons.try_emplace(name, say(msg::text_at_text, place, say(reason)), 0).first->second.second;
    };
    if (!sweep.cells[i].errors.empty()) add(say(msg::word_scenario), sweep.cells[i].errors.front().message);
    for (const Ranking::Entry& option : sweep.cells[i].options) {
      if (option.why_infeasible) add(option.name, *option.why_infeasible);
    }
  }
  Bullets bullets;
  for (const auto& [name, first] : reasons)
    bullets.items.push_back(say(msg::in_of, sweep.terms.title_of(name), first.second, sweep.cells.size(), first.first));
  return reasons.empty() ? Document{} : Document{Heading{say(msg::label_infeasible)}, bullets};
}

Json cell_json(const Sweep& sweep, std::size_t index) {
  const Ranking& cell = sweep.cells[index];
  Json json = {{"values", Json::object()},
               {"recommendation", or_null(cell.recommendation())},
               {"too_close_to_call", cell.verdict.is_too_close()},
               {"error", cell.errors.empty() ? Json() : Json(cell.errors.front().one_line())},
               {"options", Json::object()},
               {"break_even", Json::object()}};
  for (std::size_t i = 0; i < sweep.axes.size(); ++i)
    json["values"][sweep.axes[i].varied.path().text()] = sweep.value_at(index, i);
  for (const Ranking::Entry& option : cell.options) {
    json["options"][option.name] =
        option.why_infeasible ? Json{{"feasible", false}, {"reason", option.why_infeasible->english()}}
                              : Json{{"feasible", true},
                                     {"total", {{"mean", option.mean}, {"p5", option.p5}, {"p95", option.p95}}},
                                     {"probability_cheapest", if_contender(option, option.probability_cheapest)}};
  }
  for (const Ranking::Payback& one : cell.paybacks)
    json["break_even"][one.option][one.against] = break_even_json(one.months);
  return json;
}

void add_csv_rows(Json& rows, const Json& cell) {
  if (!cell["error"].is_null()) {
    rows.push_back(cell["values"]);
    rows.back().update({{"feasible", false}, {"reason", cell["error"]}});
  }
  for (const auto& option : cell["options"].items()) {
    Json row = cell["values"];
    row.update({{"option", option.key()},
                {"feasible", option.value()["feasible"]},
                {"reason", option.value().value("reason", "")},
                {"recommended", cell["recommendation"] == option.key()}});
    row.update(option.value().value("total", Json::object()));
    row["probability_cheapest"] = option.value().value("probability_cheapest", Json());
    const Json against = cell["break_even"].value(option.key(), Json::object());
    for (const auto& other : against.items()) row["break_even_p50:" + other.key()] = other.value()["p50"];
    rows.push_back(row);
  }
}

}  // namespace

DecisionMap map_of(const Sweep& sweep) {
  DecisionMap map{side_of(sweep.axes[0]), side_of(sweep.axes[1])};
  for (const Ranking& ranking : sweep.cells) {
    DecisionMap::Cell& cell = map.cells.emplace_back();
    const Ranking::Entry* winner = ranking.winner();
    if (winner == nullptr) continue;
    cell.winner = add_once(map.options, winner->name);
    if (winner->probability_cheapest < Verdict::kNearlySure) cell.sureness = DecisionMap::Sureness::likely;
    if (ranking.verdict.is_too_close()) cell.sureness = DecisionMap::Sureness::too_close;
  }
  return map;
}

Output sweep_output(const Sweep& sweep, const Language& say) {
  Document document = {what_if_title(sweep.terms, say)};
  if (const auto names = contenders(sweep); sweep.axes.size() == 2) {
    DecisionMap map = map_of(sweep);
    for (std::string& option : map.options) option = sweep.terms.title_of(option);
    append(document, {Heading{say(msg::option_with_lowest_expected_total)}, map});
  } else {
    document.emplace_back(sweep_verdict(sweep, say));
    append(document, steps_table(sweep, names, say));
    if (sweep.axes[0].is_range && !names.empty() && sweep.cells.size() > 1)
      document.emplace_back(steps_chart(sweep, names));
  }
  append(document, infeasible_cells(sweep, say));

  Json json = what_if_json(sweep.terms);
  Json rows = Json::array();
  for (const Axis& axis : sweep.axes)
    json["axes"].push_back({{"path", axis.varied.path().text()}, {"values", axis.values}});
  for (std::size_t i = 0; i < sweep.cells.size(); ++i) {
    json["cells"].push_back(cell_json(sweep, i));
    add_csv_rows(rows, json["cells"].back());
  }
  return {document, to_json_text(json), to_csv_text(rows)};
}

}  // namespace tco
