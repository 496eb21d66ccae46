#include <numeric>
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/rounding.hpp"
#include "messages/findings.hpp"
#include "messages/views.hpp"
#include "views/report/chapters.hpp"
#include "views/report/wording.hpp"
#include "views/shared.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

Document inputs_and_sources(const ReportData& data, const BuyerWords& words) {
  const Language& say = words.say;
  std::optional<std::string> owner;
  const Terms& terms = data.findings.terms;
  Table inputs{{{say(msg::label_input), kLeft},
                {say(msg::label_median)},
                {say(msg::word_90_range)},
                {say(msg::label_date)},
                {say(msg::label_source)},
                {say(msg::label_status), kLeft}}};
  Table sources{{{say(msg::label_source)}, {"", kLeft}}};
  std::vector<std::size_t> order(data.findings.inputs.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  move_to_front(order, [&](std::size_t i) { return data.findings.inputs[i].path.owner().option.empty(); });
  for (const std::size_t i : order) {
    const Input& input = data.findings.inputs[i];
    if (input.is_default) continue;
    const Provenance& origin = input.provenance;
    std::string mark;
    if (origin.source) {
      const auto known =
          std::ranges::find_if(sources.rows, [&](const Table::Row& row) { return row.cells.back() == *origin.source; });
      mark = "[" + std::to_string(known - sources.rows.begin() + 1) + "]";
      if (known == sources.rows.end())
        sources.rows.push_back({.cells = {mark, *origin.source}, .ends_in_source = true});
    }
    if (const std::string& name = input.path.owner().option; std::exchange(owner, name) != name)
      inputs.rows.push_back({{name.empty() ? say(msg::all_options) : words.title_of(name)}, Table::Style::subheading});
    const auto end = [&](double number) { return say.figure(about(input.unit.from_base(number), 3)); };
    inputs.rows.push_back(
        {{words.input(input.path, false), words.value(input),
          input.is_known ? "" : end(input.p5) + "–" + end(input.p95), origin.date ? origin.date->iso() : "", mark,
          status_of(data, i, say) + (origin.is_second_hand ? ", " + say(msg::second_hand) : "")}});
    if (const std::string form = input.form_text(); !form.empty())
      inputs.rows.push_back({{say.figure(form)}, Table::Style::note});
    if (origin.note && !input.is_estimate) inputs.rows.push_back({{*origin.note}, Table::Style::note});
  }
  Document document = {Paragraph{say(msg::price_is_fresh_or_stale, terms.as_of.iso())}, inputs};
  if (!sources.rows.empty()) document.emplace_back(sources);
  return document;
}

/// A row for each owner, with all its entries.
Table by_owner(const std::vector<std::pair<std::string, std::string>>& entries, const Language& say) {
  Table table{{{"", kLeft}, {"", kLeft}}};
  for (const auto& [owner, text] : entries) {
    const std::string name = owner.empty() ? say(msg::all_options) : owner;
    const auto same = std::ranges::find_if(table.rows, [&](const Table::Row& row) { return row.cells[0] == name; });
    if (same == table.rows.end()) {
      table.rows.push_back({{name, text}});
    } else {
      same->cells[1] += "; " + text;
    }
  }
  return table;
}

/// `options.rig.max_load` is of `rig`, and is called `max load`.
std::pair<std::string, std::string> owner_and_entry(const KeyPath& path, const std::string& text,
                                                    const BuyerWords& words) {
  return {words.title_of(path.owner().option), words.input(path, false) + ": " + text};
}

Document cost_lines(const BuyerWords& words) {
  const Language& say = words.say;
  const Findings& findings = words.findings;
  Table table{{{say(msg::label_line), kLeft}}};
  const auto shown = findings.shown();
  for (const std::size_t i : shown) {
    table.columns.push_back({findings.name(i)});
    for (const CostLine& line : lines_by_size(findings.options[i].base)) {
      const std::string name = words.line(findings.options[i], line.name);
      const std::size_t row =
          index_of(map_each(table.rows, [](const Table::Row& one) { return one.cells.front(); }), name);
      if (row == table.rows.size()) table.rows.push_back({std::vector<std::string>(shown.size() + 1)});
      table.rows[row].cells.front() = name;
      table.rows[row].cells[table.columns.size() - 1] = words.amount(line.present_value);
    }
  }
  if (table.rows.empty()) return {};
  auto& totals = table.rows.emplace_back(Table::Row{{say(msg::label_total)}, Table::Style::highlight}).cells;
  for (const std::size_t i : shown) totals.push_back(words.amount(findings.options[i].base.total()));
  return {Heading{say(msg::where_money_goes)}, table,
          Paragraph{say(msg::in_of_today_with_every, findings.terms.currency)}};
}

Document rates_of_return(const BuyerWords& words) {
  const Findings& findings = words.findings;
  const Language& say = words.say;
  Table table{{{say(msg::label_option), kLeft}, {say(msg::label_against), kLeft}, {say(msg::rate_of_return)}}};
  for (const auto& [a, b] : findings.investments) {
    const auto rate = findings.pairs[a][b].rate_of_return.rate();
    const bool invests = findings.options[a].owns_machines &&
                         findings.options[a].base.cash.front() > findings.options[b].base.cash.front();
    if (invests && rate && *rate < 10 && contains(findings.shown(), a) && contains(findings.shown(), b))
      table.rows.push_back({{findings.name(a), findings.name(b), say.figure(grouped(100 * *rate, 1) + " %/year")}});
  }
  return table.rows.empty() ? Document() : Document{Heading{say(msg::what_outlay_earns_with_every)}, table};
}

/// Those about an option that is far from the choice would only distract.
Document cautions(const BuyerWords& words) {
  const Findings& findings = words.findings;
  Bullets list;
  for (const Diagnostic& warning : warnings_on_answer(findings)) {
    if (warning.message.id != msg::more_warnings_with_all.id) add_once(list.items, words.sentence(warning.message));
  }
  append(list.items, notes_in_words(findings, findings.shown(), NoteKind::all, words.say));
  for (const std::size_t i : findings.shown()) {
    const OptionFindings& option = findings.options[i];
    if (const auto& benchmark = option.machines.benchmark) {
      list.items.push_back(
          words.say(msg::speed_of_is_calibrated_on, option.name, benchmark_facts(*benchmark, words.say)));
    } else if (option.machines.has_estimated_speeds) {
      list.items.push_back(words.say(msg::speed_of_is_estimate_not, option.name));
    }
    if (option.has_downtime) list.items.push_back(downtime_of(option, words.say).text);
  }
  return list.items.empty() ? Document() : Document{Heading{words.say(msg::label_cautions)}, list};
}

}  // namespace

Document register_part(const ReportData& data, const BuyerWords& words) {
  const Language& say = words.say;
  const Findings& findings = words.findings;
  Document document = cautions(words);
  append(document, cost_lines(words));
  append(document, rates_of_return(words));
  document.emplace_back(Heading{say(msg::every_input)});
  append(document, inputs_and_sources(data, words));

  std::vector<std::pair<std::string, std::string>> choices;
  std::vector<std::pair<std::string, std::string>> defaults;
  std::vector<std::pair<std::string, std::string>> missing;

  choices.reserve(findings.correlations.size());
  for (const Correlation& one : findings.correlations)
    choices.emplace_back("",
                         say(msg::correlation_of_and, one.link.a, one.link.b, say.figure(plain_number(one.link.rho))));
  for (const Input& input : findings.inputs) {
    const std::string text =
        input.is_known ? words.value(input) : say.figure(interval_text(input) + " " + input.unit.text);
    if (input.is_default) defaults.push_back(owner_and_entry(input.path, text, words));
  }
  for (const std::size_t i : findings.ranking) {
    for (const std::string& cost : findings.options[i].not_counted)
      missing.emplace_back(findings.name(i), say.word(cost));
  }
  if (!findings.terms.is_after_tax) missing.emplace_back("", say(msg::tax_on_profit));
  for (const auto& [title, entries] : {std::pair(say(msg::what_moves_together), choices),
                                       {say(msg::defaults_used), defaults},
                                       {say(msg::not_counted_so_taken), missing}}) {
    if (!entries.empty()) append(document, {Heading{title}, by_owner(entries, say)});
  }
  return document;
}

}  // namespace tco
