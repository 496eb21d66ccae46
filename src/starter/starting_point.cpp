#include "starter/starting_point.hpp"

#include <fmt/format.h>
#include <map>

#include <cmath>
#include "core/currency.hpp"
#include "core/limits.hpp"
#include "core/number.hpp"
#include "core/quantity.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "input/yaml_writer.hpp"
#include "messages/starter.hpp"

namespace tco {
namespace {

const Node& starter_assumptions() {
  static const NodePtr file = builtin_yaml("models/starter.yaml");
  return *file;
}

std::vector<const Price*> reliable_prices(const PriceBook& book, Date day, const Node& unreliable) {
  constexpr int kMostDaysBehind = 180;
  std::vector<const Price*> prices;
  std::map<std::string, Date> newest;
  for (const auto& [id, history] : book.all()) {
    const Price* price = newest_in(history, day);
    const auto is_its_ending = [&id = id](const NodePtr& word) {
      return id.ends_with("/" + word->text) || id.ends_with("-" + word->text);
    };
    if (price == nullptr || price->value <= 0 || price->is_being_retired() || price->disputed ||
        price->valid_until.value_or(day) < day || std::ranges::any_of(unreliable.items, is_its_ending))
      continue;
    prices.push_back(price);
    if (!price->where.source) newest[price->price_class] = std::max(newest[price->price_class], price->date);
  }
  std::erase_if(
      prices, [&](const Price* price) { return newest[price->price_class].days_since(price->date) > kMostDaysBehind; });
  // A seller's card may have several series of rents, of which some are no longer kept up.
  const auto rental = [](const Price* price) { return price->id.without_part() + " " + price->billing; };
  for (const Price* price : prices) newest[rental(price)] = std::max(newest[rental(price)], price->date);
  std::erase_if(prices, [&](const Price* price) {
    return !price->billing.empty() && newest[rental(price)].days_since(price->date) > kMostDaysBehind / 2;
  });
  return prices;
}

std::string currency_of(const StartingPoint& start) {
  if (const auto& written = start.needs.currency) {
    if (const auto code = currency_code(*written)) return *code;
    throw TextError(msg::not_a_currency(ticked(*written)));
  }
  for (const Member& currency : start.usual["currencies"].members) {
    for (const NodePtr& country : currency.value->items) {
      if (country->text == start.country.substr(0, 2) && start.prices.exchange_rate("USD", currency.key, start.day))
        return currency.key;
    }
  }
  // Whoever types a price thinks in its currency.
  auto typed = start.needs.compared;
  typed.insert(typed.begin(), start.needs.electricity.value_or(""));
  for (const std::string& text : typed) {
    for (const auto& [sign, code] : {std::pair("€", "EUR"), {"EUR", "EUR"}, {"£", "GBP"}, {"GBP", "GBP"}}) {
      if (upper(text).find(sign) != std::string::npos) return code;
    }
  }
  return "USD";
}

void add_use(StartingPoint& start, const std::string& written) {
  const auto pieces = split(written, ':');
  const std::string name = lower(trim(pieces.front()));
  if (!contains(known_uses(), name))
    throw TextError(msg::use_unknown(ticked(pieces.front()), suggestion(name, known_uses())));
  if (pieces.size() > (name == "fine-tuning" ? 1U : 2U)) throw TextError(msg::use_takes_no_count(ticked(written)));
  if (name == "fine-tuning") {
    start.has_jobs = true;
  } else if (!contains(map_each(start.uses, &Use::name), name)) {
    start.uses.push_back({name, pieces.size() > 1 ? std::optional(People::parse(pieces.back())) : std::nullopt});
  } else if (pieces.size() > 1 || start.uses[index_of(map_each(start.uses, &Use::name), name)].count) {
    throw TextError(msg::use_is_repeated(ticked(name)));
  }
}

std::optional<People> users_of(const StartingPoint& start) {
  const Needs& needs = start.needs;
  if (needs.users) return People::parse(*needs.users);
  if (needs.log && needs.log->facts.is_personal) return People{};
  const auto has_own = [](const Use& use) { return use.count.has_value() || use.name == "batch"; };
  if ((needs.log || std::ranges::any_of(start.uses, [](const Use& use) { return use.count.has_value(); })) &&
      std::ranges::all_of(start.uses, has_own))
    return std::nullopt;
  return needs.owned.empty() ? People{10, 10} : People{};
}

StartingPoint::Scale scale_of(const StartingPoint& start) {
  constexpr double kRequestsOfATeam = 5000;  // In a day.
  double most = start.users ? start.users->most : 0;
  for (const Use& use : start.uses) most = std::max(most, use.count && use.name != "batch" ? use.count->most : 0);
  const bool has_busy_log = start.needs.log && !start.users && start.needs.log->requests_per_day > kRequestsOfATeam;
  if (most > start.usual["largest_team"].number() || has_busy_log) return StartingPoint::Scale::service;
  return most == 1 ? StartingPoint::Scale::person : StartingPoint::Scale::team;
}

}  // namespace

std::string People::text() const {
  return fewest == most ? fmt::format("{:.0f}", most) : fmt::format("{:.0f} to {:.0f}", fewest, most);
}

People People::parse(const std::string& text) {
  const QuantityText read = parse_quantity(text, {.is_count = true});
  const People people{read.low.value, read.high.value_or(read.low).value};
  const bool is_whole = people.fewest == std::floor(people.fewest) && people.most == std::floor(people.most);
  if ((!read.low.unit.is_bare() && read.low.unit.measure != Measure::users) || !is_whole || people.fewest < 1 ||
      people.most < people.fewest || people.most > limits::kMagnitude)
    throw TextError(msg::not_a_number_of_people(ticked(text)));
  return people;
}

std::string assumed_model() { return starter_assumptions()["model"].text; }

std::vector<std::string> known_uses() { return map_each(starter_assumptions()["uses"].members, &Member::key); }

std::vector<std::string> known_plans() {
  std::vector<std::string> plans;
  for (const Member& seller : starter_assumptions()["plans"].members) {
    for (const char* buyer : {"person", "team"}) append(plans, (*seller.value)[buyer].texts());
  }
  return plans;
}

std::vector<std::string> known_countries() {
  std::vector<std::string> codes = {"US"};
  for (const Member& currency : starter_assumptions()["currencies"].members)
    append(codes, map_each(currency.value->items, [](const NodePtr& code) { return upper(code->text); }));
  return codes;
}

std::string country_code(const std::string& written) {
  std::string code = lower(trim(written));
  if (code == "uk") return "gb";
  if (code.size() == 2 || (code.size() == 5 && code[2] == '-')) return code;
  throw TextError(msg::not_a_country(ticked(written)));
}

std::string option_name(const std::string& text) { return replace_all(replace_all(text, ".", "-"), "/", "-"); }

StartingPoint::StartingPoint(const Needs& asked, const PriceBook& book, const Catalogue& models, Date today)
    : needs(asked),
      prices(book),
      catalogue(models),
      day(today),
      usual(starter_assumptions()),
      country(asked.country ? country_code(*asked.country) : ""),
      currency(currency_of(*this)),
      on_offer(reliable_prices(book, today, usual["unreliable"])) {
  for (const std::string& use : needs.uses) add_use(*this, use);
  if (needs.uses.empty() && !needs.log) uses = {{"chat"}};
  users = users_of(*this);
  scale = scale_of(*this);
  if ((needs.requests || needs.input || needs.output) && (needs.log || uses.size() != 1))
    throw TextError(msg::use_has_no_requests());
}

bool StartingPoint::has_one_model() const {
  return !needs.model.empty() || std::ranges::any_of(uses, [&](const Use& use) { return is_tuned(use); });
}

std::string StartingPoint::money(const Node& range, std::string_view per) const {
  const auto rate = prices.exchange_rate("USD", currency, day);
  const QuantityText ends = parse_quantity(range.text);
  const auto round = [&](double dollars) { return to_digits(dollars * (rate ? rate->value : 1), 2); };
  return fmt::format("{} to {} {}{}", round(ends.low.value), round(ends.high.value().value), rate ? currency : "USD",
                     per);
}

std::string StartingPoint::looked_up(const Price& price) const {
  const auto rate =
      price.unit.currency == currency ? std::nullopt : prices.exchange_rate(price.unit.currency, currency, day);
  return fmt::format("{{snapshot: {}}} # {}{} on {}", yaml_scalar(price.id), price.with_its_unit(),
                     rate ? fmt::format(" ({} {})", to_digits(price.value * rate->value, 3), currency) : "",
                     price.date.iso());
}

std::string StartingPoint::staff(std::string_view kind) const {
  if (is_one_person()) return "";
  std::string hours;
  for (const Member& key : usual["staff"][scale == Scale::team ? "team" : "service"][kind].members)
    hours += key.key + ": " + key.value->text + ", ";
  return fmt::format("    staff: {{{}rate: {}}} # Assumed.\n", hours, money(usual["staff_rate"], "/h"));
}

std::string id_in_words(const std::string& id) {
  const auto spellings = starter_assumptions()["spellings"].texts();
  std::string text;
  bool follows_number = false;
  for (const std::string& word : split(id, '-')) {
    if (word.empty()) continue;
    const bool is_number = word.size() <= 2 && std::ranges::all_of(word, is_digit);
    const auto spelt = std::ranges::find(spellings, word, [](const std::string& one) { return lower(one); });
    if (!text.empty())
      text += is_number && follows_number ? "." : text.ends_with("GPT") && text != "ChatGPT" ? "-" : " ";
    const bool is_size = word.ends_with('b') && std::ranges::any_of(word, is_digit);
    text += spelt != spellings.end() ? *spelt : is_size ? upper(word) : upper(word.substr(0, 1)) + word.substr(1);
    follows_number = is_number;
  }
  return text;
}

}  // namespace tco
