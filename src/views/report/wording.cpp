#include "views/report/wording.hpp"

#include <fmt/format.h>
#include <cmath>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "document/rounding.hpp"
#include "document/wrap.hpp"
#include "messages/views.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

double third_digit_of(double number) {
  return std::pow(10, std::floor(std::log10(std::max(1.0, std::abs(number)))) - 2);
}

Message with_titles(Message message, const std::map<std::string, std::string>& titles) {
  for (const auto& [name, title] : titles) {
    if (message.literal == ticked(name)) return verbatim(title);
  }
  for (Message& argument : message.arguments) argument = with_titles(argument, titles);
  return message;
}

std::string deal_text(Arrangement::Deal deal, const Language& say) {
  // In the order of `Arrangement::Deal`.
  const std::array names = {say(msg::label_purchase),     say(msg::purchase_on_loan),  say(msg::label_lease),
                            say(msg::already_owned),      say(msg::rental_by_hour),    say(msg::rental_around_clock),
                            say(msg::reserved_rental),    say(msg::serverless_rental), say(msg::api_paid_by_use),
                            say(msg::label_subscription), say(msg::label_mix)};
  return names.at(static_cast<std::size_t>(deal));
}

}  // namespace

BuyerWords::BuyerWords(const Findings& found, const Language& language, double headline)
    : say(language),
      findings(with_plans_in_words(found, language).with_titles()),
      step(std::max(headline < 10 ? 0.01 : 1, findings.is_uncertain ? third_digit_of(headline) : 0)) {}

std::optional<std::size_t> BuyerWords::colour(std::size_t option) const {
  auto shown = findings.shown();
  if (!contains(shown, option)) return std::nullopt;
  if (findings.kinds() > 1) {
    const auto kind_of = [&](std::size_t i) { return findings.options[i].kind; };
    if (*std::ranges::find(shown, kind_of(option), kind_of) == option) return index_of(Option::kKinds, kind_of(option));
    std::erase_if(shown, [&, all = shown](std::size_t i) { return *std::ranges::find(all, kind_of(i), kind_of) == i; });
    return Option::kKinds.size() + index_of(shown, option);
  }
  std::ranges::sort(shown);
  return index_of(shown, option);
}

std::string BuyerWords::makeup(std::size_t option) const {
  const OptionFindings& one = findings.options[option];
  std::string text = deal_text(one.arrangement.deal, say);
  if (const auto machines = one.base.machines(); machines && !one.base.why_infeasible) {
    const std::string count = say.figure(counted(static_cast<std::size_t>(machines->first), "machine"));
    text += ": " + (one.arrangement.card ? say(msg::text_with, count,
                                               fmt::format("{} × {}", one.arrangement.gpus, *one.arrangement.card))
                                         : count);
    if (machines->second > machines->first) text += ", " + say(msg::in_end, say.figure(grouped(machines->second)));
  }
  if (!one.members.empty())
    text += ": " +
            join(map_each(one.members, [](const OptionFindings& member) { return member.arrangement.label; }), " + ");
  if (one.quality.models.size() == 1) text += "; " + one.quality.models.front().name;
  if (!is_alike(one.quality.standing))
    text += say(one.quality.standing == Standing::weaker ? msg::is_weaker_suffix : msg::is_unknown_suffix);
  return option == findings.status_quo ? say(msg::todays_arrangement, text) : text;
}

double BuyerWords::snapped(double number) const {
  // A sum that is small beside the headline keeps two digits, so that it never reads as nothing.
  const double finest = std::max(std::min(step, 1.0), std::min(step, 10 * third_digit_of(number)));
  const double unit =
      findings.is_uncertain ? std::max(std::abs(number) < step ? finest : step, third_digit_of(number)) : step;
  return std::round(number / unit) * unit + 0.0;
}

std::string BuyerWords::amount(double number) const { return say.figure(grouped(snapped(number), step < 1 ? 2 : 0)); }

std::string BuyerWords::money(double number) const {
  return amount(number) + std::string(kNoBreak) + findings.terms.currency;
}

std::string BuyerWords::range(const OptionFindings& option) const {
  return snapped(option.p5) == snapped(option.p95) ? "" : amount(option.p5) + "–" + amount(option.p95);
}

std::string BuyerWords::months(std::size_t count) const { return say.figure(counted(count, "month")); }

std::string BuyerWords::date(double months) const {
  // A whole month from the first of one is the first of the next, though 730 hours may fall short of it.
  const Date as_of = findings.terms.as_of;
  return month_text(
      months == std::floor(months) ? calendar_month(as_of, static_cast<std::size_t>(months)) : day_at(as_of, months),
      say);
}

std::string month_text(Date day, const Language& say) {
  const auto names = split(say(msg::january_february_march_april_may), ' ');
  return say(msg::text_list, names.at(static_cast<std::size_t>(day.month() - 1) % names.size()),
             std::to_string(day.year()));
}

Findings with_plans_in_words(Findings findings, const Language& say) {
  std::vector<std::string> taken;
  for (const OptionFindings& plan : findings.options) {
    const auto is_its_start = [&](const char* start) { return plan.name.starts_with(start); };
    if (plan.members.empty() || findings.terms.titles.contains(plan.name) ||
        std::ranges::none_of(std::array{"wait-and-see", "switch-later", "split"}, is_its_start))
      continue;
    const auto& stages = plan.arrangement.stages;
    std::vector<std::string> suppliers;
    for (const Arrangement::Assignment& one : stages.front().assignments) {
      const Arrangement& member = plan.members[one.member].arrangement;
      add_once(suppliers, member.supplier.value_or(findings.title_of(member.label)));
    }
    std::string title = join(suppliers, " + ");
    if (stages.size() > 1)
      title = stages[1].limit
                  ? say(msg::plan_with_a_rule, title)
                  : say(msg::plan_with_a_date, title, say.figure(counted(stages[1].at.value_or(0), "month")));
    findings.terms.titles[plan.name] = contains(taken, title) ? fmt::format("{} ({})", title, plan.name) : title;
    taken.push_back(title);
  }
  return findings;
}

std::string BuyerWords::input(const KeyPath& path, bool names_option) const {
  std::vector<std::string> names;
  std::string under;
  for (const auto& [text, key, is_name] : path.steps()) {
    if (is_name || key == nullptr || key->is_in_label) names.push_back(is_name ? text : say.word(text, under));
    if (!is_name) under = text;
  }
  if (path.owner().kind != Owner::Kind::option || names.size() < 2) return join(names, ", ");
  names.erase(names.begin());
  return (names_option ? title_of(path.owner().option) + ": " : "") + join(names, ", ");
}

std::string BuyerWords::factor(const Factor& one) const {
  const std::string name = input(one.paths.front());
  return one.paths.size() > 1 ? say(msg::and_what_moves_with_it, name) : name;
}

std::string BuyerWords::line(const OptionFindings& option, const std::string& name) const {
  return contains(option.own_lines, name) ? name
         : name == line::kOverflow        ? say(msg::work_sent_elsewhere)
                                          : say.word(name);
}

std::string BuyerWords::value(const Input& one) const {
  const std::string entries = say.figure(join(one.schedule_texts(), "; ") + " " + one.unit.text);
  std::string text = one.schedule.months_each == 1 ? say(msg::by_month, entries) : say(msg::by_year, entries);
  if (one.schedule.values.empty())
    text = quantity_text(one.median, one.unit, one.is_known && !one.is_estimate ? 7 : 3, say);
  return one.vat > 0 ? text + " + " + say(msg::label_vat) : text;
}

std::string BuyerWords::sentence(const Message& message) const {
  const std::string text = say.for_buyer(with_titles(message, findings.terms.titles));
  return text.ends_with('.') ? text : text + ".";
}

std::string quantity_text(double number, const Unit& unit, int digits, const Language& say) {
  const std::string plain = with_unit(number, unit, digits);
  return say.figure(about(unit.from_base(number), digits) + plain.substr(std::min(plain.find(' '), plain.size())));
}

std::string status_of(const ReportData& data, std::size_t index, const Language& say) {
  const Input& input = data.findings.inputs[index];
  if (const auto& price = data.prices[index]; price && !input.is_default) return say.word(status_name(price->status));
  return say.word(input.is_default          ? "default"
                  : input.is_estimate       ? "estimate"
                  : input.provenance.source ? "sourced"
                                            : "assumed");
}

}  // namespace tco
