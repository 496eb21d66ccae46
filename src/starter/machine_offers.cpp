#include "starter/machine_offers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml_writer.hpp"
#include "messages/starter.hpp"
#include "starter/conditions.hpp"

namespace tco {
namespace {

std::string electricity_price(const StartingPoint& start, std::vector<Message>& notes) {
  if (const auto& typed = start.needs.electricity)
    return yaml_scalar(parse_quantity(*typed).low.unit.is_bare() ? *typed + " " + start.currency + "/kWh" : *typed);
  const std::string& country = start.country;
  for (const std::string& place : {country, country.substr(0, 2)}) {
    // The first is Eurostat's band for the smallest firms.
    for (const std::string_view tariff : {"business-ia", "business", "household"}) {
      const std::string id = fmt::format("electricity/{}/{}", place, tariff);
      const Price* price = start.prices.find(id, start.day);
      if (tariff == "household" ? price != nullptr : !start.is_one_person() && contains(start.on_offer, price))
        return fmt::format("{{snapshot: {}}} # Assumed to be yours; `tco prices list electricity {}` has others.", id,
                           place);
    }
    notes.push_back(country.empty()    ? msg::no_country_given()
                    : place.size() > 2 ? msg::no_tariff_for_state(upper(place))
                                       : msg::no_tariff_for_country(upper(place)));
    if (place.size() <= 2) break;
  }
  return start.money(start.usual["electricity"], "/kWh") + " # Assumed.";
}

/// Which hours are billed. The price brings the rest of its terms.
std::optional<std::string> billing_of(const Price& price) {
  using enum Price::Billing;
  const Price::Billing billing = price.billed();
  if (billing == hourly) return "hourly # Assumed to be switched off in hours without traffic.";
  if (billing == spot) return "hourly # Its seller may take it away at any time.";
  return billing == always_on || billing == serverless || price.term() ? std::optional(price.billing) : std::nullopt;
}

}  // namespace

MachineOffers::MachineOffers(const StartingPoint& start, std::vector<Message>& notes)
    : start_(start), electricity_(electricity_price(start, notes)) {}

bool MachineOffers::is_server(const Machine& machine) const {
  const bool fits_one =
      start_.scale == StartingPoint::Scale::service && contains(start_.usual["server_cards"].texts(), machine.gpu.id);
  return machine.gpu.host == Gpu::Host::server || fits_one;
}

Offer MachineOffers::offer_of(std::string_view kind, const Machine& machine, const Setup& setup) const {
  const bool is_variant_assumed = machine.price != nullptr && machine.price->gpu != machine.gpu.id;
  Offer offer{.kind = kind,
              .name = fmt::format("{}x{}", machine.count, machine.gpu.id),
              .title = machine.title(),
              .keys = fmt::format("    gpu: {} # {}\n    gpus: {}\n", yaml_scalar(machine.gpu.id),
                                  is_variant_assumed ? "Assumed: the price does not say which variant."
                                                     : "Its speed and power are estimated; `tco check` shows them.",
                                  machine.cards()),
              .price = machine.price,
              .model = setup.model,
              .rank = setup.rank,
              .asked_as = machine.asked_as,
              .is_fallback = setup.is_fallback,
              .is_server = is_server(machine)};
  if (machine.memory) offer.keys += fmt::format("    memory: {} GB\n", *machine.memory);
  offer.keys += setup.keys;
  const int machines = machine.count / machine.cards();
  if (machines > 1) offer.keys += fmt::format("    min_machines: {}\n", machines);
  return offer;
}

std::optional<std::string> MachineOffers::purchase_lines(const Machine& machine, const Setup& setup) const {
  const bool is_typed = !machine.typed_price.empty();
  if (!is_typed && machine.price == nullptr) return std::nullopt;
  const std::string amount =
      is_typed ? yaml_scalar(machine.typed_price) + " # Your price." : start_.looked_up(*machine.price);
  if (is_typed ? machine.is_a_box() : !machine.price->unit.is_per(per::kGpu))
    return fmt::format("      machine: {}\n", amount);
  const char* kind = is_server(machine) ? "server" : "desktop";
  const auto& hosts = start_.usual["host"][kind].members;
  const auto host = std::ranges::find_if(hosts, [&](const Member& one) { return to_number(one.key) >= machine.count; });
  // A module without a slot needs its maker's whole server.
  if (!machine.gpu.link.is_pcie || (host == hosts.end() && machine.asked_as.empty())) return std::nullopt;
  const Node& range = host != hosts.end() ? *host->value : *start_.usual["host"]["server"].members.back().value;
  std::string lines =
      fmt::format("      cards: {}\n      host: {} # Assumed. All but the cards.\n", amount, start_.money(range));
  if (const Price* ram = start_.prices.find(start_.usual["ram"][kind].text, start_.day); ram != nullptr && setup.ram)
    lines += fmt::format("      ram: {{value: {:.0f} {}, date: {}, source: {}}} # Assumed to be extra, at {}.\n",
                         *setup.ram * ram->value, ram->unit.currency, ram->date.iso(), yaml_scalar(ram->source),
                         ram->with_its_unit());
  return lines;
}

/// A machine on their own site meets any condition, but for where that site is.
std::string MachineOffers::running_lines(const WorkPart& work) const {
  auto conditions = work.conditions();
  if (!start_.country.empty() && !contains(start_.usual["eu"].texts(), start_.country))
    std::erase(conditions, "eu-residency");
  std::string lines = fmt::format("    electricity: {}\n", electricity_);
  if (start_.needs.hours)
    lines += fmt::format("    hours: {} # When it is switched on.\n", yaml_scalar(*start_.needs.hours));
  if (!conditions.empty())
    lines +=
        fmt::format("    meets: [{}] # Assumed, on your own site.\n", join(map_each(conditions, yaml_scalar), ", "));
  return lines + start_.staff("on-prem");
}

Offer MachineOffers::with_spare(const Offer& offer, const WorkPart& work) const {
  const bool needs_one =
      start_.scale == StartingPoint::Scale::service && work.any_stream(&WorkPart::Stream::is_waited_for);
  return needs_one ? offer.with("spare_machines", "1 # Assumed, as many people depend on it.") : offer;
}

std::optional<Offer> MachineOffers::bought(const Machine& machine, const Setup& setup, const WorkPart& work) const {
  const auto purchase = purchase_lines(machine, setup);
  if (!purchase) return std::nullopt;
  Offer offer = offer_of("on-prem", machine, setup);
  offer.name =
      option_name("buy-" + (machine.is_a_box() && machine.price != nullptr ? machine.price->id.item() : offer.name));
  offer.keys += "    purchase:\n" + *purchase +
                "    lifetime: 4 years # Assumed.\n    resale: 15 to 45 % # Assumed, at the end of that lifetime.\n"
                "    maintenance: 2 to 6 %/year # Assumed.\n" +
                running_lines(work);
  if (start_.is_one_person()) return offer.with("max_machines", std::to_string(machine.count / machine.cards()));
  if (start_.scale != StartingPoint::Scale::service) return offer;
  return with_spare(offer.with("cooling", fmt::format("{{pue: {}}} # Assumed.", start_.usual["server_pue"].text)),
                    work);
}

Offer MachineOffers::kept(const Machine& machine, const Setup& setup, const WorkPart& work) const {
  Offer offer = offer_of("on-prem", machine, setup);
  offer.name = option_name("own-" + offer.name);
  offer.title = start_.needs.say(msg::your_machine(offer.title));
  offer.price = nullptr;
  offer.keys += fmt::format(
      "    owned: {{age: 0 months, worth: 0 {}}} # You would keep it anyway, so only running it counts.\n"
      "    purchase: {} # Assumed: what another would cost, in the futures that outgrow this one.\n    max_machines: "
      "{}\n{}",
      start_.currency, start_.money(start_.usual["further_machine"]), machine.count / machine.cards(),
      running_lines(work));
  return offer;
}

std::optional<Offer> MachineOffers::rented(const Machine& machine, const Setup& setup, const WorkPart& work) const {
  const Price& price = *machine.price;
  const auto billing = billing_of(price);
  if (!billing) return std::nullopt;
  const bool is_usual = price.billed() == Price::Billing::hourly || price.billed() == Price::Billing::always_on;
  Offer offer = offer_of("cloud", machine, setup);
  offer.seller = price.id.seller();
  offer.name = option_name(offer.seller + "-" + offer.name + (is_usual ? "" : "-" + price.billing));
  offer.title = id_in_words(offer.seller) + " " + offer.title + (is_usual ? "" : " " + price.billing);
  offer.is_hourly_rental = billing->starts_with("hourly");
  offer.keys += fmt::format("    billing: {}\n    rate: {}\n", *billing, start_.looked_up(price));
  const double parameters = setup.model.empty() || setup.model == start_.needs.llm.id
                                ? start_.needs.llm.parameters
                                : start_.catalogue.llm(setup.model).parameters;
  if (price.billed() != Price::Billing::always_on)
    offer.keys +=
        fmt::format("    storage: {{size: {} GB, price: {}}} # Assumed.\n", 50 * std::ceil(1 + parameters / kGB / 50),
                    start_.money(start_.usual["storage"], "/GB/month"));
  if (const Price* fee = start_.prices.find(price.id.with_part("setup"), start_.day); fee != nullptr && is_usual)
    offer.keys += fmt::format("    costs:\n      setup-fee: {}\n", start_.looked_up(*fee));
  auto own = work.conditions();
  std::erase_if(own, [](const std::string& condition) { return condition != StartingWork::kOwnWeights; });
  offer.keys += meets_line(price.id, work.conditions(), own) + start_.staff("cloud");
  // By the hour, another is rented when one fails.
  if (price.billed() == Price::Billing::always_on || price.billed() == Price::Billing::reserved)
    offer = with_spare(offer, work);
  return start_.is_one_person() ? offer.with("max_machines", "1") : offer;
}

}  // namespace tco
