#include "views/page/page_view.hpp"

#include <fmt/format.h>
#include <cmath>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "document/rounding.hpp"
#include "messages/findings.hpp"
#include "messages/views.hpp"
#include "views/answer/quality_words.hpp"
#include "views/report/chapters.hpp"
#include "views/shared.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

Json card_json(const BuyerWords& words, const std::string& name, std::size_t i,
               const std::map<std::string, double>& pinned) {
  const Findings& findings = words.findings;
  const OptionFindings& option = findings.options[i];
  const Language& say = words.say;
  Json card = {{"name", name},
               {"title", option.name},
               {"makeup", words.makeup(i)},
               {"colour", or_null(words.colour(i))},
               {"is_best", i == findings.verdict.best},
               {"is_today", i == findings.status_quo}};
  if (const auto& reason = option.base.why_infeasible) {
    card["reason"] = words.sentence(*reason);
    return card;
  }
  std::vector<std::string> details = {
      say(msg::text_month, say.figure(about(findings.level.per_month(option.mean), findings.is_uncertain ? 2 : 3)) +
                               " " + findings.terms.currency)};
  if (!words.range(option).empty()) details.push_back(say(msg::text_90_range, words.range(option)));
  if (findings.is_uncertain && option.is_contender)
    details.push_back(say(msg::cheapest_in_of_futures, percent(option.probability_cheapest)));
  card.update({{"mean", option.mean}, {"cost", words.money(option.mean)}, {"details", details}});
  if (pinned.contains(name) && pinned.at(name) != option.mean)
    card["change"] = say(msg::against_pinned_state, with_sign(words.money(option.mean - pinned.at(name))));
  return card;
}

Table money_by_line(const BuyerWords& words) {
  const Findings& findings = words.findings;
  Table table{{{"", kLeft}, {findings.terms.currency}}};
  double largest = 1e-9;
  for (const std::size_t i : findings.shown()) {
    for (const CostLine& line : findings.options[i].base.lines)
      largest = std::max(largest, std::abs(line.present_value));
  }
  for (const std::size_t i : findings.shown()) {
    table.rows.push_back({{findings.name(i)}, Table::Style::subheading});
    for (const CostLine& line : lines_by_size(findings.options[i].base)) {
      table.rows.push_back({.cells = {words.line(findings.options[i], line.name), words.amount(line.present_value)},
                            .bar = line.present_value / largest,
                            .colour = words.colour(i),
                            .key = fmt::format("{} {}", i, line.name)});
    }
  }
  return table;
}

/// Around the value and its range, and out to its flip if that is near.
Bounds slider_range(const Search& search, const std::optional<Flip>& flip) {
  const Value& value = *search.varied.value();
  const double now = search.current();
  const double reach = value.compounding_months ? 0.3 * *value.compounding_months / kMonthsPerYear : 0;
  Bounds range{std::min({now / 4, now - reach, value.at_score(-kZ95)}),
               std::max({now * 4, now + reach, value.at_score(kZ95)})};
  if (value.compounding_months)
    range = {std::min(now - reach, value.at_score(-kZ95)), std::max(now + reach, value.at_score(kZ95))};
  if (flip)
    range = {std::min(range.low, flip->value * (flip->value > 0 ? 0.7 : 1.3)), std::max(range.high, flip->value * 1.4)};
  return {search.varied.snapped(std::max(range.low, search.range.low)),
          search.varied.snapped(std::min(range.high, search.range.high))};
}

}  // namespace

Json page_answer(const Findings& findings, const Outlook& outlook, const std::map<std::string, double>& pinned,
                 const Language& say) {
  const BuyerWords words(findings, say, findings.verdict.best ? findings.options[*findings.verdict.best].mean : 0);
  auto order = findings.ranking;
  for (std::size_t i = 0; i < findings.options.size(); ++i) add_once(order, i);
  const Paragraph verdict = verdict_of(words.findings, words.say);
  auto notes = caveats(words);
  if (const std::string text = paybacks_text(words.findings, words.say); !text.empty()) notes.push_back(text);
  append(notes, notes_in_words(words.findings, findings.shown(), NoteKind::all, words.say));
  std::vector<std::string> cautions;
  for (const Diagnostic& warning : warnings_on_answer(findings)) {
    if (warning.message.id != msg::more_warnings_with_all.id) add_once(cautions, words.sentence(warning.message));
  }
  const Terms& terms = findings.terms;
  Json json = {{"name", terms.name},
               {"terms", say(msg::from_in_phrase, words.months(terms.months), terms.as_of.iso(), terms.currency)},
               {"trials", terms.trials},
               {"recommendation", or_null(findings.recommendation())},
               {"verdict", {{"lead", verdict.lead}, {"detail", verdict.text}, {"call", findings.verdict.call_name()}}},
               {"notes", notes},
               {"cautions", cautions},
               {"options", map_each(order,
                                    [&](std::size_t i) {
                                      Json card = card_json(words, findings.name(i), i, pinned);
                                      card["index"] = i;
                                      return card;
                                    })},
               {"charts_html", ""}};
  if (!findings.verdict.best) return json;
  Document charts = {Heading{say(msg::cost_over_time)}};
  append(charts, cash_part(outlook, words));
  append(charts, cost_against_quality(words.findings, say, [&](std::size_t i) { return words.colour(i); }));
  append(charts, payback_chances(outlook, words));
  append(charts, {Heading{say(msg::where_money_goes)}, money_by_line(words),
                  Paragraph{say(msg::in_of_today_with_every, terms.currency)}});
  append(charts, footprint_part(words));
  json["charts_html"] = to_live_html(charts, say);
  return json;
}

std::string page_postings(const Findings& findings, const Plan& plan, std::size_t option, const std::string& line,
                          const Language& say) {
  const BuyerWords words(findings, say, 100);
  const OptionFindings& one = words.findings.options[option];
  const Journal& journal = one.base.journal;
  Table table{
      {{say(msg::label_item), kLeft}, {say(msg::label_quantity)}, {say(msg::label_price)}, {say(msg::present_value)}}};
  for (std::size_t i = 0; i < journal.items.size(); ++i) {
    const Item& item = journal.items[i];
    double quantity = 0;
    double paid = 0;
    double present_value = 0;
    for (const Posting& posting : journal.postings) {
      if (posting.item != i) continue;
      quantity += posting.quantity;
      paid += posting.quantity * posting.price;
      present_value += posting.amount * findings.level.discount_factor[posting.paid_at];
    }
    if (quantity == 0 || (!line.empty() && item.line != line)) continue;
    const std::string price = item.currency.empty()
                                  ? about(100 * paid / quantity, 3) + " %"
                                  : fmt::format("{} {}/{}", about(paid / quantity, 4), item.currency, item.unit);
    table.rows.push_back(
        {{words.line(one, item.line) + (item.label.empty() ? "" : ", " + item.label),
          say.figure(about(quantity, 4) + " " + item.unit), "× " + say.figure(price), words.money(present_value)}});
    if (!item.price) continue;
    const Provenance& origin = plan[*item.price].provenance;
    table.rows.push_back({{(origin.date ? origin.date->iso() : say.word("undated")) + " · " +
                           origin.source.value_or(say.word("assumed"))},
                          Table::Style::note});
  }
  return to_live_html({Heading{one.name}, table, Paragraph{say(msg::quantities_are_summed_over_period)}}, say);
}

Json page_input(const Input& input, const BuyerWords& words) {
  const std::string text = input.is_known || !input.schedule.values.empty()
                               ? amount_text(input, 6)
                               : std::string(trim(interval_text(input) + " " + input.unit.text));
  return {{"path", input.path.text()}, {"label", words.input(input.path)}, {"text", text}};
}

Json page_slider(const Search& search, const std::optional<Flip>& flip, const BuyerWords& words) {
  const Value& value = *search.varied.value();
  const Bounds range = slider_range(search, flip);
  const auto written = [&](double number) { return search.unit.from_base(number); };
  Json json = page_input(search.input(), words);
  json["slider"] = {{"number", written(value.schedule.values.empty() ? value.median() : search.current())},
                    {"unit", search.unit.text},
                    {"is_whole", value.step == 1 || value.key().name == "users"},
                    {"low", written(range.low)},
                    {"high", written(range.high)},
                    {"is_by_ratio", range.low > 0 && !value.compounding_months && value.step == 0 &&
                                        !std::isfinite(value.bounds.high)}};
  if (!flip) return json;
  const std::string limit = words.say.figure(value_text(*flip, words.findings));
  const std::string winner = words.title_of(flip->winner);
  json["flip"] = {{"number", written(flip->value)},
                  {"text", flip->is_above ? words.say(msg::above_is_cheaper, limit, winner)
                                          : words.say(msg::below_is_cheaper, limit, winner)}};
  return json;
}

std::string page_map(const Sweep& sweep, const BuyerWords& words) {
  DecisionMap map = map_of(sweep);
  for (std::size_t i = 0; i < 2; ++i) {
    DecisionMap::Side& side = i == 0 ? map.across : map.up;
    const Axis& axis = sweep.axes[i];
    side.name = words.input(axis.varied.path()) +
                (axis.shared_unit().empty() ? "" : ", " + words.say.figure(axis.shared_unit()));
    for (std::string& label : side.labels) label = words.say.figure(label);
  }
  // A winner's place in the list is its colour, which it keeps from the cards.
  std::vector<std::string> names(Option::kKinds.size() + words.findings.shown().size());
  for (const std::size_t i : words.findings.shown()) names[words.colour(i).value()] = words.findings.name(i);
  for (DecisionMap::Cell& cell : map.cells) {
    if (cell.winner) cell.winner = add_once(names, words.title_of(map.options[*cell.winner]));
  }
  map.options = names;
  return to_live_html({Heading{words.say(msg::where_each_option_wins)}, map}, words.say);
}

std::string page_plans(const BestPlans& best, const Language& say) {
  if (best.plans.empty()) return to_live_html({Paragraph{say(msg::no_option_can_serve_this)}}, say);
  const BuyerWords words(best.findings, say, best.plans.front().score);
  auto plans = map_each(best.plans, &BestPlans::Entry::option);
  for (const auto& other : {best.buys_today, best.waits, best.plain}) {
    if (other) add_once(plans, other->option);
  }
  Table table{{{say(msg::label_option), kLeft}, {say(msg::expected_cost)}}};
  for (const std::size_t i : plans) {
    const OptionFindings& plan = words.findings.options[i];
    append(table.rows,
           {{{plan.name, words.money(plan.mean)}, i == plans.front() ? Table::Style::highlight : Table::Style::plain},
            {{plan_in_words(plan, say)}, Table::Style::note}});
  }
  return to_live_html({Heading{say(msg::best_of_plans, say.figure(grouped(static_cast<double>(best.tried))))}, table},
                      say);
}

}  // namespace tco
