#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/rounding.hpp"
#include "views/decision/chapters.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

std::string price_of_order(const Makeup& makeup, const BuyerWords& words) {
  const Language& say = words.say;
  const auto parts = map_each(makeup.prices, [&](const Input& price) {
    const auto last = price.path.steps().back();
    const std::string value =
        price.schedule.values.empty() ? words.value(price) : quantity_text(price.median, price.unit, 4, say);
    return (makeup.prices.size() > 1 ? (last.is_name ? last.text : say.word(last.text)) + " " : "") +
           (price.is_known ? value : say("about {}", value));
  });
  return makeup.term > 1 ? say("{}, for {}", join(parts, "; "), words.months(makeup.term)) : join(parts, "; ");
}

Table order_table(const BuyerWords& words) {
  constexpr std::size_t kMostRows = 4;
  const Language& say = words.say;
  Table table{{{say("What"), kLeft}, {say("From"), kLeft}, {say("When"), kLeft}, {say("Price"), kLeft}}};
  for (const PlanLine& line : plan_lines(words.best(), say)) {
    if (line.ordered == nullptr) continue;
    if (table.rows.size() == kMostRows) {
      table.rows.push_back({{say("The rest of the plan follows the options.")}, Table::Style::note});
      break;
    }
    const Makeup& makeup = line.ordered->makeup;
    const Makeup::Stage* stage = line.stage > 0 ? &words.best().makeup.stages[line.stage] : nullptr;
    const std::string when = stage == nullptr ? words.date(0)
                             : stage->limit   ? say("Only if its rule is met")
                                              : words.date(stage->at.value_or(0));
    const std::string machine =
        makeup.card ? " " + say("Each machine has {}.", compact(makeup.gpus) + " × " + *makeup.card) : "";
    table.rows.push_back(
        {{line.what + machine,
          makeup.supplier.value_or(makeup.deal == Makeup::Deal::already_owned ? "" : say("To be chosen")), when,
          price_of_order(makeup, words)}});
  }
  return table;
}

Facts::Fact payback_fact(const BuyerWords& words, std::size_t baseline) {
  const Language& say = words.say;
  const PairFindings& pair = words.findings.pairs[*words.findings.verdict.best][baseline];
  const BreakEven& months = pair[BreakEvenKind::for_good];
  if (months.p50 == 0) return {say("Payback"), say("At once"), say("It is ahead from the start")};
  if (!months.p50) return {say("Payback"), say("At the end"), say("Only with what the machines are then worth")};
  const auto whole = [](double month) { return static_cast<std::size_t>(std::ceil(month - 1e-9)); };
  return {say("Payback"), words.months(whole(*months.p50)),
          months.is_known() ? words.date(whole(*months.p50) - 1)
                            : say("Within the horizon in {} of futures", percent(months.probability))};
}

Facts request_facts(const ReportData& data, const BuyerWords& words, double sum) {
  const Language& say = words.say;
  const Findings& findings = words.findings;
  const Forecast::Period& year = data.budget.years.front();
  Facts facts{{{say("Sum to approve"), words.money(sum),
                say("{} expected, and {} of contingency", words.amount(sum - words.snapped(data.contingency())),
                    words.amount(data.contingency()))},
               {say("This fiscal year"), words.money(invoiced_as_shown(year, words)),
                say("Invoices to the end of {}", words.date(year.months - 1))}}};
  if (const auto baseline = findings.baseline()) {
    facts.facts.push_back(
        {baseline == findings.status_quo ? say("Saving against today") : say("Saving against the alternative"),
         words.money(words.snapped(findings.options[*baseline].mean) - words.snapped(words.best().mean)),
         say("{}, in today's money", shortened(findings.name(*baseline), 40))});
    facts.facts.push_back(payback_fact(words, *baseline));
  }
  return facts;
}

std::vector<std::string> before_signing(const ReportData& data, const BuyerWords& words) {
  const Language& say = words.say;
  auto notes = caveats(words);
  auto owners = map_each(data.findings.options[*words.findings.verdict.best].members, &OptionFindings::name);
  owners.push_back(data.findings.name(*words.findings.verdict.best));
  const auto doubtful = std::ranges::count_if(data.prices, [&](const auto& price) {
    return price && !price->input.is_default && price->status != PriceStatus::fresh &&
           contains(owners, price->input.path.owner().option);
  });
  if (doubtful > 0)
    notes.push_back(say("Prices behind this request that are old or have no date: {}. Ask for a quote before ordering.",
                        std::to_string(doubtful)));
  if (const auto& day = words.best().makeup.retires)
    notes.push_back(say("Its seller withdraws the model on {}.", day->iso()));
  return notes;
}

Table signatures(const BuyerWords& words) {
  const Language& say = words.say;
  const auto& author = words.findings.paperwork.author;
  return {
      {{"", kLeft}, {"", kLeft}, {"", kLeft}},
      {{{author ? say("Prepared by {}", *author) : say("Prepared by"), say("Approved by"), say("Date and signature")},
        Table::Style::to_fill_in}}};
}

}  // namespace

std::string confidence_text(const BuyerWords& words) {
  using enum Verdict::Call;
  const Language& say = words.say;
  const Findings& findings = words.findings;
  const Verdict& verdict = findings.verdict;
  if (verdict.call == only_option) return say("It is the only option that can do the work.");
  const std::string& rival = findings.name(*verdict.rival);
  const PairFindings& pair = findings.pairs[*verdict.best][*verdict.rival];
  std::string text =
      verdict.near_equals.empty()
          ? say("It is the cheapest in {} of simulated futures.", percent(verdict.chance))
          : say("It, or one much like it, is the cheapest in {} of simulated futures.", percent(verdict.chance));
  if (!findings.is_uncertain) text = say("It is the cheapest if every figure holds; none was given a range.");
  if (verdict.call == too_close)
    text = say("It is too close to call against {}, so what money does not measure should decide.", rival);
  if (verdict.call == depends)
    text = say("It costs least on average, but {} is cheaper in {} of simulated futures.", rival,
               percent(1 - pair.probability_cheaper));
  if (verdict.call == hedge) text = say("It costs least on average, because it waits to see how things turn out.");
  if (const auto worth = verdict.rests_on_worth)
    text += " " + say("Its lead rests on the machines still being worth about {} at the end.", words.money(*worth));
  return text;
}

std::vector<std::string> caveats(const BuyerWords& words) {
  auto notes = words.findings.left_out;
  if (const auto note = different_models(words.findings, words.findings.shown(), words.say)) notes.push_back(*note);
  return notes;
}

Document request_part(const ReportData& data, const BuyerWords& words) {
  const Language& say = words.say;
  const Findings& findings = words.findings;
  double sum = words.snapped(data.contingency());
  for (const Forecast::Period& year : data.budget.years) sum += invoiced_as_shown(year, words);
  const std::string months = words.months(findings.terms.months);
  Document document = {Paragraph{confidence_text(words),
                                 findings.status_quo == findings.verdict.best
                                     ? say("Keep today's arrangement, {}, and approve {} over {}.", words.best().name,
                                           words.money(sum), months)
                                     : say("Approve {} over {} for {}.", words.money(sum), months, words.best().name)},
                       request_facts(data, words, sum), order_table(words)};

  if (const auto risks = main_risks(data, words); !risks.empty())
    append(document, {Heading{say("The risks that matter")}, Bullets{risks}});
  if (findings.verdict.rival) {
    auto reversals = map_each(data.flips, [&](const Flip& flip) { return reversal_text(flip, words); });
    if (reversals.empty())
      reversals = {
          say("No one price or amount was found that would, even at a hundred times or a hundredth of its value.")};
    append(document, {Heading{say("What would reverse the decision")}, Bullets{reversals}});
  }
  if (const auto notes = before_signing(data, words); !notes.empty())
    append(document, {Heading{say("Before you sign")}, Bullets{notes}});
  document.emplace_back(signatures(words));
  return document;
}

}  // namespace tco
