#include "starter/api_offers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "importers/usage/logged_prices.hpp"
#include "input/yaml_writer.hpp"
#include "messages/starter.hpp"
#include "prices/plan_terms.hpp"
#include "prices/scores.hpp"
#include "starter/conditions.hpp"

namespace tco {
namespace {

/// The keys of a price list, as lines.
std::string price_lines(const StartingPoint& start, const StreamBill& bill, std::string_view indent) {
  const Price& input = start.prices.at(bill.list + "/input", start.day);
  const Price& output = start.prices.at(bill.list + "/output", start.day);
  std::string yaml =
      fmt::format("{}snapshot: {} # {}{} in and {} out on {}{}\n", indent, yaml_scalar(bill.list),
                  bill.is_assumed ? "Assumed: the log's model has no price. " : "", plain_number(input.value),
                  output.with_its_unit(), input.date.iso(), input.note.empty() ? "" : "; " + printable(input.note));
  if (bill.factor != 1) {
    const std::string factor = plain_number(bill.factor);
    yaml += bill.factor_date.empty()
                ? fmt::format("{}factor: {} # Assumed, for {}.\n", indent, factor, bill.tiers)
                : fmt::format("{}factor: {{value: {}, date: {}, source: {}}} # For {}.\n", indent, factor,
                              bill.factor_date, yaml_scalar(bill.factor_source), bill.tiers);
  }
  if (bill.hour_cache > 0)
    yaml += fmt::format("{}hour_cache: {:.2f} % # Of the log's cache writes.\n", indent, 100 * bill.hour_cache);
  return yaml;
}

StreamBill with_conditions(StreamBill bill, const std::vector<std::string>& conditions) {
  for (const std::string& condition : conditions) {
    const auto met = ConditionMet::by(bill.list, condition);
    if (!met || met->factor == 1) continue;
    if (bill.factor == 1) std::tie(bill.factor_date, bill.factor_source) = std::pair(met->date, met->source);
    bill.factor *= met->factor;
    bill.tiers += (bill.tiers.empty() ? "" : " and ") + condition;
  }
  return bill;
}

/// The lines of an API option's prices and conditions. `bills` are by stream of the work, or one for all.
std::string metered_lines(const StartingPoint& start, const std::vector<StreamBill>& bills, const WorkPart& work) {
  const bool is_one_list = std::ranges::count(bills, bills.front()) == std::ssize(bills);
  const StreamBill usual =
      is_one_list ? bills.front() : StreamBill{.list = bills.front().list, .is_assumed = bills.front().is_assumed};
  std::string by_stream;
  auto conditions = work.conditions();
  PriceId source = usual.list;
  for (std::size_t i = 0; i < bills.size() && i < work.streams.size(); ++i) {
    if (bills[i] != usual)
      by_stream +=
          fmt::format("      {}:\n{}", yaml_scalar(work.streams[i].name), price_lines(start, bills[i], "        "));
    for (const std::string& condition : work.streams[i].conditions) {
      if (!ConditionMet::by(bills[i].list, condition)) std::erase(conditions, condition);
      source = bills[i].list;
    }
  }
  return "    prices:\n" + price_lines(start, usual, "      ") +
         (by_stream.empty() ? "" : "    prices_for:\n" + by_stream) + meets_line(source, conditions);
}

/// A maker's plan runs that maker's models alone.
std::string list_on_plan(const StartingPoint& start, const Price& plan, const std::string& list) {
  const Node& runs = start.usual["plans"][plan.id.seller()]["runs"];
  return runs.is_scalar() && PriceId(list).seller() != plan.id.seller() ? runs.text : list;
}

}  // namespace

bool meets_conditions(const PriceId& id, const WorkPart& work) {
  return std::ranges::all_of(work.conditions(),
                             [&](const std::string& condition) { return ConditionMet::by(id, condition).has_value(); });
}

Offer api_offer(const StartingPoint& start, const Price& input, const WorkPart& work) {
  const PriceId list = input.list_id();
  const auto steps = split(list, '/');
  const std::string& host = steps[steps.size() > 2 ? 1 : 0];
  const std::string model = input.model.empty() ? list.part() : input.model;
  auto bills = map_each(work.streams,
                        [&](const WorkPart::Stream& stream) { return with_conditions({list}, stream.conditions); });
  if (bills.empty()) bills = {{list}};
  const bool is_in_the_eu = contains(work.conditions(), "eu-residency") && meets_conditions(list, work);
  const Message title = list.is_of_a_maker() ? msg::api_of_maker(id_in_words(model))
                                             : msg::api_of_host(id_in_words(model), id_in_words(host));
  const auto score = ModelScore::of(model, start.prices, start.day);
  return {.kind = "api",
          .name = option_name(list.is_of_a_maker() ? steps.back() + "-api" : host + "-" + steps.back()),
          .title = start.needs.say(is_in_the_eu ? msg::in_the_eu(title) : title),
          .keys = metered_lines(start, bills, work) + start.staff("api"),
          .price = &input,
          .seller = host,
          .model = model,
          .rank = score ? score->points : 0};
}

const Price* plan_named(const StartingPoint& start, const std::string& words) {
  if (const Price* price = start.prices.find(lower(words), start.day))
    return price->billed() == Price::Billing::subscription ? price : nullptr;
  std::vector<const Price*> plans;
  std::vector<const Price*> alike;
  for (const auto& [id, history] : start.prices.all()) {
    const Price* price = id.ends_with("/monthly") || id.ends_with("/seat") ? start.prices.find(id, start.day) : nullptr;
    if (price == nullptr || price->billed() != Price::Billing::subscription || squashed(words).empty()) continue;
    const std::string name = squashed(price->id.without_part());
    if (name.ends_with(squashed(words))) plans.push_back(price);
    if (name.find(squashed(words)) != std::string::npos) alike.push_back(price);
  }
  // `max` ends the name of one plan, and is in those of others.
  if (!plans.empty() && alike.size() > 1 && split(replace_all(words, " ", "-"), '-').size() == 1 &&
      words.find('/') == std::string::npos)
    plans = alike;
  if (plans.empty()) plans = alike;
  if (plans.size() > 1)
    throw TextError(msg::plan_is_ambiguous(
        ticked(words),
        listed(map_each(plans, [](const Price* plan) { return ticked(plan->id.without_part()); }), "or")));
  return plans.empty() ? nullptr : plans.front();
}

std::optional<std::string> list_named(const StartingPoint& start) {
  if (!start.needs.api) return std::nullopt;
  std::string typed = lower(*start.needs.api);
  if (start.prices.prices_tokens(typed, start.day)) return typed;
  if (auto list = price_list_of(typed, start.prices, start.day)) return list;
  throw TextError(msg::api_list_unknown(ticked(*start.needs.api)));
}

std::string usual_list(const StartingPoint& start, const std::string& use) {
  const Price* plan = start.needs.plan && suits_a_plan(use) ? plan_named(start, *start.needs.plan) : nullptr;
  const std::string list = start.usual["uses"][use]["frontier"].text;
  return plan != nullptr && !list.empty() ? list_on_plan(start, *plan, list) : list;
}

bool suits_a_plan(std::string_view use) { return use == "chat" || use == "coding-agents"; }

UsualApis::UsualApis(const StartingPoint& start, const StartingWork& work, std::vector<Message>& notes,
                     std::vector<Message>& left_out)
    : start_(start), work_(work) {
  const Needs& needs = start.needs;
  const auto named = list_named(start);
  if (needs.log && named) notes.push_back(msg::log_is_priced_by_flag(*named));
  const auto logged = needs.log ? bills_of_log(start, named, left_out) : std::vector<StreamBill>();
  for (std::size_t i = 0; i < logged.size(); ++i) bills_[needs.log->streams[i].name] = logged[i];
  for (const Use& use : start.uses) {
    const std::string list = named.value_or(usual_list(start, use.name));
    if ((named || !needs.uses.empty()) && !start.is_tuned(use) && start.prices.prices_tokens(list, start.day))
      bills_.try_emplace(use.name, StreamBill{list});
  }
}

std::vector<StreamBill> UsualApis::bills_of(const WorkPart& work, bool has_hour_cache) const {
  std::vector<StreamBill> bills;
  for (const WorkPart::Stream& stream : work.streams) {
    if (!bills_.contains(stream.name)) return {};
    bills.push_back(with_conditions(bills_.at(stream.name), stream.conditions));
    if (!has_hour_cache) bills.back().hour_cache = 0;
  }
  return bills;
}

std::optional<Offer> UsualApis::metered(const WorkPart& work) const {
  // A plan keeps its cache for an hour, and an API key for five minutes.
  const auto bills = bills_of(work, !start_.needs.plan);
  if (bills.empty()) return std::nullopt;
  Offer offer = api_offer(start_, start_.prices.at(bills.front().list + "/input", start_.day), work);
  offer.keys = metered_lines(start_, bills, work) + start_.staff("api");
  if (std::ranges::count(bills, bills.front().list, &StreamBill::list) < std::ssize(bills)) {
    offer.name = start_.needs.log ? "as-logged" : "closed-apis";
    offer.title = start_.needs.say(msg::usual_apis());
  }
  if (start_.needs.log) offer.title = start_.needs.say(msg::log_at_list_prices());
  return offer;
}

/// Those of the first part that has any, as a plan has one group of seats.
std::vector<std::string> UsualApis::covered_in(const WorkPart& work) const {
  for (const WorkPart& part : work_.parts) {
    std::vector<std::string> covered;
    for (const WorkPart::Stream& stream : part.streams) {
      if (stream.suits_a_plan && stream.conditions.empty() && contains(work.stream_names(), stream.name))
        covered.push_back(stream.name);
    }
    if (!covered.empty()) return covered;
  }
  return {};
}

std::optional<Offer> UsualApis::on_plan(const Price& plan, const WorkPart& work, double logged) const {
  auto bills = bills_of(work, false);
  if (bills.empty()) return std::nullopt;
  for (std::size_t i = 0; i < bills.size(); ++i) {
    const std::string list = list_on_plan(start_, plan, bills[i].list);
    if (list != bills[i].list && contains(covered_in(work), work.streams[i].name)) bills[i] = {list};
  }
  const auto ends = PlanTerms(start_.prices, plan.id, start_.day).allowance;
  const bool is_published = ends && ends->first == ends->second;
  const std::string at_least =
      logged > 0 && !is_published
          ? fmt::format("      at_least: {:.0f} USD/user/month # Your log, at list prices.\n", std::ceil(logged))
          : "";
  const std::string name = plan.id.is_of_a_maker() || plan.id.item().starts_with("copilot")
                               ? plan.id.item()
                               : plan.id.seller() + "-" + plan.id.item();
  Offer offer = *metered(work);
  offer.name = option_name(name);
  offer.title = id_in_words(name);
  offer.price = &plan;
  offer.seller = plan.id.seller();
  offer.keys = fmt::format(
      "{}    subscription: # Use past its allowance is paid at `prices`.\n"
      "      # Assumed: the allowance that `tco check` shows. If you know yours, add `allowance: 500 USD/user/month`.\n"
      "      price: {}\n      covers: [{}]\n{}{}",
      metered_lines(start_, bills, work), start_.looked_up(plan), join(map_each(covered_in(work), yaml_scalar), ", "),
      at_least, start_.staff("api"));
  return offer;
}

std::vector<const Price*> UsualApis::plans_for(const WorkPart& work) const {
  const auto covered = covered_in(work);
  std::vector<const Price*> plans;
  if (covered.empty() || !bills_.contains(covered.front()) || (start_.needs.log && !start_.users)) return plans;
  const std::string seller = PriceId(bills_.at(covered.front()).list).seller();
  for (const std::string& id : start_.usual["plans"][seller][start_.is_one_person() ? "person" : "team"].texts()) {
    if (const Price* plan = start_.prices.find(fmt::format("{}/{}/monthly", seller, id), start_.day))
      plans.push_back(plan);
  }
  return plans;
}

}  // namespace tco
