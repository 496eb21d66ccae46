#include <cmath>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/wrap.hpp"
#include "views/decision/chapters.hpp"
#include "views/decision/wording.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

constexpr std::size_t kLongName = 28;

class FirstPage {
 public:
  FirstPage(const ReportData& data, const Language& language)
      : say_(language),
        data_(data),
        findings_(data.findings),
        ranking_(findings_.ranking),
        best_(findings_.options[ranking_.front()]),
        name_(findings_.name(ranking_.front())),
        width_(data.outlook->saving.high - data.outlook->saving.low) {}

  [[nodiscard]] Paragraph verdict() const {
    using enum Verdict::Call;
    const Verdict& verdict = findings_.verdict;
    if (verdict.call == only_option)
      return {say_("Nothing else was found to compare it with."), say_("{} is the only feasible option.", name_)};

    const std::string trials = say_.figure(grouped(static_cast<double>(findings_.terms.trials)));
    const std::string odds =
        !findings_.is_uncertain ? say_("No input has a range, so this is only as sure as each figure in chapter 5.")
        : verdict.near_equals.empty()
            ? say_("It is the cheapest in {} of {} simulated futures.", percent(verdict.chance), trials)
            : say_("It or a near-equal is the cheapest in {} of {} simulated futures.", percent(verdict.chance),
                   trials);
    std::string detail =
        say_("{} is expected to cost {} less than {}, the next best.", name_, money(saving(), width_),
             findings_.name(*verdict.next_best)) +
        " " +
        (verdict.call == hedge
             ? say_("It is a hedge, so its expected saving counts, and not how often it is the cheapest.")
             : odds);
    if (!best_.members.empty()) detail = plan_in_words(best_, say_) + " " + detail;
    if (!verdict.near_equals.empty())
      detail += " " + say_("About as good, and of the same kind: {}.",
                           join(map_each(verdict.near_equals, [&](std::size_t i) { return findings_.name(i); }), ", "));
    if (const auto worth = verdict.rests_on_worth)
      detail +=
          " " + say_("Its lead rests on the machines still being worth about {} at the end.", money(*worth, *worth));
    if (verdict.call == too_close)
      return {detail + " " + say_("Decide on other grounds, or firm up the figures."),
              say_("Too close to call between {} and {}.", name_, findings_.name(*verdict.rival))};
    if (const auto& hinge = data_.hinge)
      return {detail, say_("It depends on “{}”: above about {}, choose {}; below it, {}.",
                           input_name(hinge->search.knob.path(), say_), say_.figure(value_text(*hinge, findings_)),
                           *hinge->crossing.above, *hinge->crossing.below)};
    return {detail, verdict.call == sure       ? say_("Choose {}: it is the cheapest.", name_)
                    : verdict.call == probable ? say_("Choose {}: it is probably the cheapest.", name_)
                                               : say_("Choose {}: it has the lowest expected cost.", name_)};
  }

  [[nodiscard]] Facts facts() const {
    Facts facts{{{say_("Expected cost"), money(best_.mean, best_.spread()), range(best_.p5, best_.p95)}}};
    if (ranking_.size() == 1) return facts;
    facts.facts.push_back({say_("Expected saving"), money(saving(), width_),
                           range(data_.outlook->saving.low, data_.outlook->saving.high)});
    if (findings_.is_uncertain)
      facts.facts.push_back({say_("Chance cheapest"), percent(findings_.verdict.chance),
                             findings_.verdict.near_equals.empty()
                                 ? say_("among {} options", std::to_string(ranking_.size()))
                                 : say_("it or a near-equal")});
    facts.facts.push_back(break_even());
    return facts;
  }

  [[nodiscard]] Table totals() const {
    Table table{
        {{say_("Option"), kLeft}, {say_("Expected total, {}", findings_.terms.currency)}, {say_("90 % range")}}};
    double largest = 1e-9;
    for (const Outlook::Option& shown : data_.outlook->options)
      largest = std::max(largest, std::abs(findings_.options[shown.index].mean));
    for (const Outlook::Option& shown : data_.outlook->options) {
      // The rest would push the page's end onto the next.
      if (table.rows.size() ==
          (display_width(table.rows.empty() ? "" : table.rows.front().cells.front()) > kLongName ? 3 : 6))
        break;
      const OptionFindings& option = findings_.options[shown.index];
      table.rows.push_back({{findings_.name(shown.index), say_.figure(rounded(option.mean, option.spread())),
                             option.p5 == option.p95 ? "-" : say_.figure(rounded_range(option.p5, option.p95))},
                            Table::Style::plain,
                            option.mean / largest});
    }
    if (findings_.verdict.call != Verdict::Call::too_close && !data_.hinge)
      table.rows.front().style = Table::Style::highlight;
    return table;
  }

  [[nodiscard]] Block flips() const {
    constexpr std::size_t kMostFlips = 3;
    Bullets bullets;
    for (const Search& search : data_.flips->searches) {
      if (search.crossings.empty() || bullets.items.size() == kMostFlips) break;
      const Crossing& crossing = search.crossings.front();
      const bool rises = data_.flips->flips_above(search, crossing);
      const auto& winner = data_.flips->flips_to(search, crossing);
      const std::string outcome = winner ? say_("{} wins", *winner) : say_("no option is feasible");
      const std::string input = input_name(search.knob.path(), say_);
      const std::string now = say_.figure(with_unit(search.current(), search.unit, 3));
      const std::string then = say_.figure(value_text(search, crossing));
      if (const Value& value = *search.knob.value(); !value.schedule.values.empty()) {
        bullets.items.push_back(rises ? say_("If “{}” averages above {}, {}.", input, then, outcome)
                                      : say_("If “{}” averages below {}, {}.", input, then, outcome));
      } else if (!value.distribution.is_known()) {
        bullets.items.push_back(rises ? say_("If “{}” turns out above {}, {}.", input, then, outcome)
                                      : say_("If “{}” turns out below {}, {}.", input, then, outcome));
      } else {
        bullets.items.push_back(rises ? say_("If “{}” rises from {} to {}, {}.", input, now, then, outcome)
                                      : say_("If “{}” falls from {} to below {}, {}.", input, now, then, outcome));
      }
    }
    if (bullets.items.empty())
      return Paragraph{say_("No one input changes the answer, from nothing to a hundred times its value.")};
    return bullets;
  }

  [[nodiscard]] Paragraph cost_of_being_wrong() const {
    if (!findings_.is_uncertain) return {say_("It cannot be estimated, as no input has a range.")};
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
  [[nodiscard]] double saving() const { return findings_.pairs[ranking_[0]][*findings_.verdict.next_best].saving; }
  [[nodiscard]] std::string money(double amount, double width) const {
    return say_.figure(rounded(amount, width)) + std::string(kNoBreak) + findings_.terms.currency;
  }
  [[nodiscard]] std::string range(double low, double high) const {
    return low == high ? say_("present value") : say_("90 % range: {}", say_.figure(rounded_range(low, high)));
  }

  [[nodiscard]] Facts::Fact break_even() const {
    const std::string name = say_("Break-even");
    if (data_.outlook->paybacks.empty()) return {name, "-", say_("no option costs more up front")};
    const Outlook::Payback& pair = data_.outlook->paybacks.front();
    const BreakEven& months = findings_.pairs[pair.option][pair.against][BreakEvenKind::first];
    std::string detail = say_("{} against {}", shortened(findings_.name(pair.option), kLongName),
                              shortened(findings_.name(pair.against), kLongName));
    if (!months.is_known()) detail += "; " + say_("90 % range: {}", say_.figure(range_text(months)));
    const BreakEven& if_sold = findings_.pairs[pair.option][pair.against][BreakEvenKind::if_sold];
    if (!months.p50 && if_sold.p50) detail += "; " + say_("month {} if sold", say_.figure(median_text(if_sold)));
    const BreakEven& for_good = findings_.pairs[pair.option][pair.against][BreakEvenKind::for_good];
    if (median_text(for_good) != median_text(months))
      detail += "; " + say_("for good: {}", say_.figure(median_text(for_good)));
    return {name,
            months.p50 ? say_("month {}", say_.figure(median_text(months)))
                       : say_.figure("> " + counted(findings_.terms.months, "month")),
            detail};
  }

  const Language& say_;
  const ReportData& data_;
  const Findings& findings_;
  const std::vector<std::size_t>& ranking_;
  const OptionFindings& best_;
  const std::string& name_;
  double width_;  ///< Of the saving's 90 % range.
};

}  // namespace

Document recommendation_chapter(const ReportData& data, const Language& say) {
  const FirstPage page(data, say);
  Document document = {page.verdict(), page.facts(), page.totals()};
  if (data.flips) append(document, {Heading{say("What would flip it")}, page.flips()});
  if (data.findings.ranking.size() > 1)
    append(document, {Heading{say("The cost of being wrong")}, page.cost_of_being_wrong()});
  const auto doubtful = std::ranges::count_if(data.prices, [](const auto& price) {
    return price && price->status != PriceStatus::fresh && price->status != PriceStatus::retired;
  });
  if (doubtful > 0 || !data.findings.warnings.empty()) {
    Bullets doubts;
    if (doubtful > 0)
      doubts.items.push_back(
          say("Chapter 5 lists prices that are stale or have no date: {} in all.", std::to_string(doubtful)));
    if (const auto& warnings = data.findings.warnings; !warnings.empty())
      doubts.items.push_back(say("Read the cautions that open chapter 5: {} in all.", std::to_string(warnings.size())));
    append(document, {Heading{say("Before you sign")}, doubts});
  }
  return document;
}

}  // namespace tco
