#include <map>
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/rounding.hpp"
#include "messages/views.hpp"
#include "views/answer/quality_words.hpp"
#include "views/report/chapters.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

Facts::Fact payback_fact(const BuyerWords& words, std::size_t baseline) {
  const Language& say = words.say;
  using enum Payback::Kind;
  const Payback payback = Payback::of(words.findings, *words.findings.verdict.best, baseline);
  const BreakEven& months = payback.months;
  if (payback.kind == at_once) return {say(msg::label_payback), say(msg::at_once), say(msg::it_is_ahead_from_start)};
  const std::string within = say(msg::within_horizon_in_of_futures, percent(months.probability));
  if (!months.p50) return {say(msg::label_payback), say(msg::not_assured), within};
  const std::string when = say(msg::text_months, median_text(months));
  if (payback.kind == if_sold) return {say(msg::label_payback), when, say(msg::only_with_what_machines)};
  if (payback.kind == not_for_good) return {say(msg::label_payback), when, say(msg::it_falls_behind_again_later)};
  return {say(msg::label_payback), when, months.is_known() ? words.date(std::max(0.0, *months.p50 - 1e-6)) : within};
}

Facts request_facts(const ReportData& data, const BuyerWords& words, double sum) {
  const Language& say = words.say;
  const Findings& findings = words.findings;
  const Forecast::Period& year = data.budget.years.front();
  Facts facts{{{say(msg::sum_to_approve), words.money(sum),
                say(msg::expected_and_of_contingency, words.amount(sum - contingency_as_shown(data, words)),
                    words.amount(contingency_as_shown(data, words)))},
               {say(msg::this_fiscal_year), words.money(invoiced_as_shown(year, words)),
                say(msg::invoices_to_day, year.last.iso())}}};
  if (findings.people > 0)
    facts.facts.push_back({say(msg::for_each_user),
                           say.figure(about(findings.level.per_month(words.best().mean) / findings.people, 3)) + " " +
                               findings.terms.currency,
                           say(msg::a_month_for_people, say.figure(grouped(findings.people)))});
  if (const auto baseline = findings.baseline()) {
    facts.facts.push_back(
        {baseline == findings.status_quo ? say(msg::saving_against_today) : say(msg::saving_against_alternative),
         words.money(words.snapped(findings.options[*baseline].mean) - words.snapped(words.best().mean)),
         say(msg::in_todays_money, shortened(findings.name(*baseline), 40))});
    facts.facts.push_back(payback_fact(words, *baseline));
  }
  return facts;
}

/// The soonest first.
std::vector<std::string> expiring_quotes(const BuyerWords& words) {
  std::map<std::string, Date> first_by_owner;
  for (const Input& input : words.findings.inputs) {
    if (!input.provenance.valid_until) continue;
    const std::string& option = input.path.owner().option;
    Date& first = first_by_owner
                      .try_emplace(option.empty() ? words.input(input.path) : words.title_of(option),
                                   *input.provenance.valid_until)
                      .first->second;
    first = std::min(first, *input.provenance.valid_until);
  }
  std::vector<std::pair<std::string, Date>> quotes(first_by_owner.begin(), first_by_owner.end());
  sort_stably(quotes, {}, [](const auto& quote) { return quote.second; });
  return map_each(quotes, [&](const auto& quote) {
    return words.say(quote.second < words.findings.terms.as_of ? msg::quote_expired_on : msg::quote_on, quote.first,
                     quote.second.iso());
  });
}

std::vector<std::string> before_signing(const ReportData& data, const BuyerWords& words) {
  const Language& say = words.say;
  auto notes = caveats(words);
  auto models = changes_of_model(words);
  if (models.empty()) models = {models_of(words.findings, *words.findings.verdict.best, say)};
  if (!models.front().empty()) notes.insert(notes.begin(), models.begin(), models.end());
  for (const Note& note : words.best().notes) {
    if (note.explains_a_reserve()) notes.push_back(note_in_words(words.best(), note, say));
  }
  if (const auto quotes = expiring_quotes(words); !quotes.empty())
    notes.push_back(say(msg::quotes_expire, join(quotes, "; ")));
  if (words.findings.people == 0 && words.findings.level.discounted_tokens > 0)
    notes.push_back(words.sentence(msg::cost_for_each_user_unknown()));
  auto owners = map_each(data.findings.options[*words.findings.verdict.best].members, &OptionFindings::name);
  owners.push_back(data.findings.name(*words.findings.verdict.best));
  const auto doubtful = std::ranges::count_if(data.prices, [&](const auto& price) {
    return price && !price->input.is_default && price->status != PriceStatus::fresh &&
           contains(owners, price->input.path.owner().option);
  });
  if (doubtful > 0) notes.push_back(say(msg::prices_behind_this_request, std::to_string(doubtful)));
  if (const auto& day = words.best().arrangement.retires)
    notes.push_back(say(msg::its_seller_withdraws_model_on, day->iso()));
  return notes;
}

Table signatures(const BuyerWords& words) {
  const Language& say = words.say;
  const auto& author = words.findings.paperwork.author;
  return {{{"", kLeft}, {"", kLeft}, {"", kLeft}},
          {{{author ? say(msg::prepared_by, *author) : say(msg::prepared_by_heading), say(msg::approved_by),
             say(msg::date_and_signature)},
            Table::Style::to_fill_in}}};
}

}  // namespace

std::string confidence_text(const BuyerWords& words) {
  using enum Verdict::Call;
  const Language& say = words.say;
  const Findings& findings = words.findings;
  const Verdict& verdict = findings.verdict;
  if (verdict.call == only_option)
    return findings.ranking.size() > 1 ? say(msg::no_other_is_as_good, references_text(findings, say))
                                       : say(msg::it_is_only_option);
  const std::string& rival = findings.name(*verdict.rival);
  const PairFindings& pair = findings.pairs[*verdict.best][*verdict.rival];
  std::string text = verdict.near_equals.empty() ? say(msg::it_is_cheapest, percent(verdict.chance))
                                                 : say(msg::it_or_one_much_like, percent(verdict.chance));
  if (!findings.is_uncertain) text = say(msg::it_is_cheapest_if_every);
  if (verdict.call == too_close) text = say(msg::it_is_too_close, rival);
  if (verdict.call == depends) text = say(msg::it_costs_least_on_average, rival, percent(1 - pair.probability_cheaper));
  if (verdict.call == hedge) text = say(msg::it_costs_least_on_average_because);
  if (const auto worth = verdict.rests_on_worth)
    text += " " + say(msg::its_lead_rests_on_machines, words.money(*worth));
  return findings.trades.empty() ? text : text + " " + say(msg::only_as_good_count, references_text(findings, say));
}

std::vector<std::string> caveats(const BuyerWords& words) {
  auto notes = notes_on_quality(words.findings, words.say);
  append(notes, words.findings.left_out);
  return notes;
}

Document request_part(const ReportData& data, const BuyerWords& words) {
  const Language& say = words.say;
  const Findings& findings = words.findings;
  double sum = contingency_as_shown(data, words);
  for (const Forecast::Period& year : data.budget.years) sum += invoiced_as_shown(year, words);
  const std::string months = words.months(findings.terms.months);
  Document document = {
      with_caveat_of_quality(
          {std::string(trim(reason_of_saving(words) + " " + confidence_text(words))),
           findings.status_quo == findings.verdict.best
               ? say(msg::keep_todays_arrangement_and_approve, words.best().name, words.money(sum), months)
               : say(msg::approve_over_for, words.money(sum), months, words.best().name)},
          findings, say),
      request_facts(data, words, sum), order_table(words)};

  if (const auto risks = main_risks(data, words); !risks.empty())
    append(document, {Heading{say(msg::risks_that_matter)}, Bullets{risks}});
  if (findings.verdict.rival) {
    auto reversals = map_each(findings.flips, [&](const Flip& flip) { return reversal_text(flip, words); });
    if (reversals.empty()) reversals = {say(msg::no_one_price_or_amount)};
    append(document, {Heading{say(msg::what_would_reverse_decision)}, Bullets{reversals}});
  }
  if (const auto notes = before_signing(data, words); !notes.empty())
    append(document, {Heading{say(msg::before_you_sign)}, Bullets{notes}});
  document.emplace_back(signatures(words));
  return document;
}

}  // namespace tco
