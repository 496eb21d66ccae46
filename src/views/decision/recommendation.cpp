#include <algorithm>
#include <cmath>

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/rounding.hpp"
#include "document/wrap.hpp"
#include "views/decision/chapters.hpp"
#include "views/decision/wording.hpp"
#include "views/run_view.hpp"
#include "views/what_if.hpp"

namespace tco {
namespace {

constexpr std::size_t kLongName = 28;

class FirstPage {
 public:
  FirstPage(const ReportData& data, const Language& language)
      : say_(language),
        data_(data),
        result_(data.result),
        ranking_(result_.summary.ranking),
        best_(result_.summary.options[ranking_.front()]),
        name_(result_.name(ranking_.front())),
        width_(data.outlook->saving.high - data.outlook->saving.low) {}

  [[nodiscard]] Paragraph verdict() const {
    if (ranking_.size() == 1)
      return {say_("Nothing else was found to compare it with."), say_("{} is the only feasible option.", name_)};
    const std::string& rival = result_.name(ranking_[1]);
    const std::string odds =
        !result_.plan.is_uncertain()
            ? say_("No input has a range, so this is only as sure as each figure in chapter 5.")
            : say_("It is the cheapest in {} of {} simulated futures.", percent(best_.probability_cheapest),
                   say_.figure(grouped(static_cast<double>(result_.summary.trials))));
    std::string detail =
        say_("{} is expected to cost {} less than {}, the next best.", name_, money(saving(), width_), rival) + " " +
        odds;
    const BaseOption& base = result_.base_of(ranking_[0]);
    if (const double worth = base.final_worth;
        worth > 0 && is_behind(base.total() + worth, result_.base_of(ranking_[1]).total()))
      detail +=
          " " + say_("Its lead rests on the machines still being worth about {} at the end.", money(worth, worth));
    if (result_.is_too_close_to_call())
      return {detail + " " + say_("Decide on other grounds, or firm up the figures."),
              say_("Too close to call between {} and {}.", name_, rival)};
    return {detail, best_.probability_cheapest >= kNearlySure ? say_("Choose {}: it is the cheapest.", name_)
                    : best_.probability_cheapest >= kClearOdds
                        ? say_("Choose {}: it is probably the cheapest.", name_)
                        : say_("Choose {}: it has the lowest expected cost.", name_)};
  }

  [[nodiscard]] Facts facts() const {
    Facts facts{{{say_("Expected cost"), money(best_.mean, best_.p95 - best_.p5), range(best_.p5, best_.p95)}}};
    if (ranking_.size() == 1) return facts;
    facts.facts.push_back({say_("Expected saving"), money(saving(), width_),
                           range(data_.outlook->saving.low, data_.outlook->saving.high)});
    if (result_.plan.is_uncertain())
      facts.facts.push_back({say_("Chance cheapest"), percent(best_.probability_cheapest),
                             say_("among {} options", std::to_string(ranking_.size()))});
    facts.facts.push_back(break_even());
    return facts;
  }

  [[nodiscard]] Table totals() const {
    Table table{{{say_("Option"), Table::Align::left},
                 {say_("Expected total, {}", result_.scenario().currency)},
                 {say_("90 % range")}}};
    double largest = 1e-9;
    for (const Outlook::Option& shown : data_.outlook->options)
      largest = std::max(largest, std::abs(result_.summary.options[shown.index].mean));
    for (const Outlook::Option& shown : data_.outlook->options) {
      // The rest would push the page's end onto the next.
      if (table.rows.size() ==
          (display_width(table.rows.empty() ? "" : table.rows.front().cells.front()) > kLongName ? 3 : 6))
        break;
      const OptionSummary& option = result_.summary.options[shown.index];
      table.rows.push_back({{result_.name(shown.index), say_.figure(rounded(option.mean, option.p95 - option.p5)),
                             option.p5 == option.p95 ? "-" : say_.figure(rounded_range(option.p5, option.p95))},
                            Table::Style::plain,
                            option.mean / largest});
    }
    if (!result_.is_too_close_to_call()) table.rows.front().style = Table::Style::highlight;
    return table;
  }

  [[nodiscard]] Block flips() const {
    constexpr std::size_t kMostFlips = 3;
    Bullets bullets;
    for (const Search& search : data_.flips->searches) {
      if (search.crossings.empty() || bullets.items.size() == kMostFlips) break;
      const Crossing& crossing = search.crossings.front();
      const bool rises = crossing.value > search.current();
      const auto& winner = rises ? crossing.above : crossing.below;
      const std::string outcome = winner ? say_("{} wins", *winner) : say_("no option is feasible");
      const std::string input = input_name(search.knob.path(), say_);
      const std::string now = say_.figure(with_unit(search.current(), search.unit, 3));
      const std::string then = say_.figure(value_text(search, crossing));
      bullets.items.push_back(rises ? say_("If “{}” rises from {} to {}, {}.", input, now, then, outcome)
                                    : say_("If “{}” falls from {} to below {}, {}.", input, now, then, outcome));
    }
    if (bullets.items.empty())
      return Paragraph{say_("No one input changes the answer, from nothing to a hundred times its value.")};
    return bullets;
  }

  [[nodiscard]] Paragraph cost_of_being_wrong() const {
    if (!result_.plan.is_uncertain()) return {say_("It cannot be estimated, as no input has a range.")};
    const double chance = 1 - best_.probability_cheapest;
    if (chance < 1e-12 || best_.expected_regret <= 0)
      return {say_("No simulated future makes another option cheaper. The risk lies in what the scenario leaves out.")};
    const double if_wrong = best_.expected_regret / chance;
    std::string text = say_("In {} of futures another option turns out cheaper, by {} on average.", percent(chance),
                            money(if_wrong, 10 * if_wrong));
    if (const double worst = data_.outlook->regret_p95; worst > 0)
      text +=
          " " + say_("In the worst one in twenty, the choice costs at least {} too much.", money(worst, 10 * worst));
    if (const auto* effect = data_.sensitivity->most_worth_knowing(false))
      text += " " + say_("Of what can be measured today, “{}” is worth most to know: about {}.",
                         factor_name(effect->factor, say_), money(effect->evppi, 10 * effect->evppi));
    return {text};
  }

 private:
  [[nodiscard]] double saving() const { return result_.summary.options[ranking_[1]].mean - best_.mean; }
  [[nodiscard]] std::string money(double amount, double width) const {
    return say_.figure(rounded(amount, width)) + std::string(kNoBreak) + result_.scenario().currency;
  }
  [[nodiscard]] std::string range(double low, double high) const {
    return low == high ? say_("present value") : say_("90 % range: {}", say_.figure(rounded_range(low, high)));
  }

  [[nodiscard]] Facts::Fact break_even() const {
    const std::string name = say_("Break-even");
    if (data_.outlook->paybacks.empty()) return {name, "-", say_("no option costs more up front")};
    const Outlook::Payback& pair = data_.outlook->paybacks.front();
    const BreakEven& months = result_.summary.options[pair.option].against[pair.against][BreakEvenKind::first];
    std::string detail = say_("{} against {}", shortened(result_.name(pair.option), kLongName),
                              shortened(result_.name(pair.against), kLongName));
    if (months.p5 != months.p95) detail += "; " + say_("90 % range: {}", say_.figure(range_text(months)));
    const BreakEven& if_sold = result_.summary.options[pair.option].against[pair.against][BreakEvenKind::if_sold];
    if (!months.p50 && if_sold.p50) detail += "; " + say_("month {} if sold", say_.figure(median_text(if_sold)));
    const BreakEven& for_good = result_.summary.options[pair.option].against[pair.against][BreakEvenKind::for_good];
    if (median_text(for_good) != median_text(months))
      detail += "; " + say_("for good: {}", say_.figure(median_text(for_good)));
    return {name,
            months.p50 ? say_("month {}", say_.figure(median_text(months)))
                       : say_.figure("> " + counted(result_.scenario().months, "month")),
            detail};
  }

  const Language& say_;
  const ReportData& data_;
  const Result& result_;
  const std::vector<std::size_t>& ranking_;
  const OptionSummary& best_;
  const std::string& name_;
  double width_;  ///< Of the saving's 90 % range.
};

}  // namespace

Document recommendation_chapter(const ReportData& data, const Language& say) {
  const FirstPage page(data, say);
  Document document = {page.verdict(), page.facts(), page.totals()};
  if (data.flips) append(document, {Heading{say("What would flip it")}, page.flips()});
  if (data.result.summary.ranking.size() > 1)
    append(document, {Heading{say("The cost of being wrong")}, page.cost_of_being_wrong()});
  const auto doubtful = std::count_if(data.prices.begin(), data.prices.end(),
                                      [](const auto& price) { return price && price->status != PriceStatus::fresh; });
  if (doubtful > 0 || !data.result.warnings.empty()) {
    Bullets doubts;
    if (doubtful > 0)
      doubts.items.push_back(
          say("Chapter 5 lists prices that are stale or have no date: {} in all.", std::to_string(doubtful)));
    if (const auto& warnings = data.result.warnings; !warnings.empty())
      doubts.items.push_back(say("Read the cautions that open chapter 5: {} in all.", std::to_string(warnings.size())));
    append(document, {Heading{say("Before you sign")}, doubts});
  }
  return document;
}

}  // namespace tco
