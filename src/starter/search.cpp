#include "starter/search.hpp"

#include <algorithm>
#include <map>

#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/starter.hpp"
#include "starter/conditions.hpp"
#include "starter/market.hpp"

namespace tco {
namespace {

std::vector<Llm> open_models_among(const StartingPoint& start, const std::vector<Named>& named) {
  std::vector<Llm> models;
  for (const Llm& llm : start.catalogue.llms()) {
    for (const Named& one : named) {
      if (one.model == llm.id || contains(llm.aliases, one.model)) models.push_back(start.catalogue.llm(one.model));
    }
  }
  return models;
}

std::vector<double> sizes_in(const Node& list) {
  return map_each(list.items, [](const NodePtr& size) { return size->number().value(); });
}

/// A rented machine serves any weights.
bool may_be_rented_for(const Price& price, const WorkPart& work) {
  if (price.billed() == Price::Billing::spot && work.any_stream(&WorkPart::Stream::is_waited_for)) return false;
  return std::ranges::all_of(work.conditions(), [&](const std::string& condition) {
    return condition == StartingWork::kOwnWeights || ConditionMet::by(price.id, condition);
  });
}

}  // namespace

OfferSearch::OfferSearch(const StartingPoint& start, const std::vector<Named>& named, const UsualApis& usual,
                         Screening& screening, std::vector<Message>& notes)
    : setups(start, open_models_among(start, named)),
      start_(start),
      named_(named),
      usual_(usual),
      screening_(screening),
      machines_(start, notes) {}

bool OfferSearch::is_named(const std::string& seller, const std::string& model) const {
  return std::ranges::any_of(named_, [&](const Named& one) {
    return (!seller.empty() && one.seller == seller) || (!model.empty() && one.model == model);
  });
}

PricedOffers OfferSearch::owned(const std::string& words, const WorkPart& work) {
  const auto meant = Machine::named(start_, words);
  if (std::ranges::any_of(meant, [&](const Machine& one) {
        return one.gpu.id != meant.front().gpu.id || one.memory != meant.front().memory;
      }))
    throw TextError(msg::machine_is_ambiguous(
        ticked(words), listed(map_each(meant, [&](const Machine& one) { return ticked(one.title()); }), "or")));
  const auto offers = map_each(setups.on(meant.front(), work, {*start_.usual["ram"]["owned"].number()}),
                               [&](const Setup& setup) { return machines_.kept(meant.front(), setup, work); });
  return screening_.priced_with_fallbacks(offers, work);
}

PricedOffers OfferSearch::purchases(const WorkPart& work) {
  constexpr double kMostWorkstations = 3;
  const bool is_service = start_.scale == StartingPoint::Scale::service;
  const auto gpus = start_.catalogue.gpus();
  std::vector<Machine> machines;
  for (const Price* price : usual_purchases(start_)) append(machines, machines_at(*price, gpus));
  std::erase_if(machines, [&](const Machine& one) { return is_service && !machines_.is_server(one); });
  for (const Named& one : named_) {
    for (Machine& machine : machines) {
      const bool has_their_cards =
          one.machines.size() == 1 && !machine.is_a_box() && machine.gpu.id == one.machines.front().gpu.id;
      if (has_their_cards && machine.asked_as.empty() && machine.price->unit.is_per(per::kGpu))
        machine.typed_price = one.machines.front().typed_price;
    }
    append(machines, one.machines);
  }
  std::vector<Offer> offers;
  for (const Machine& machine : machines) {
    for (const Setup& setup :
         setups.on(machine, work, is_service ? std::vector<double>() : sizes_in(start_.usual["ram"]["sizes"]))) {
      if (const auto offer = machines_.bought(machine, setup, work)) offers.push_back(*offer);
    }
  }
  auto priced = screening_.priced_with_fallbacks(offers, work);
  std::erase_if(priced, [](const PricedOffer& one) {
    return one.asked_as.empty() && !one.is_server && one.machines > kMostWorkstations;
  });
  return priced;
}

/// Of each machine and way of billing, the cheapest dependable rent, and that of each seller who was named.
std::vector<Machine> OfferSearch::machines_to_rent(const WorkPart& work) const {
  auto rents = dependable_rents(start_);
  std::erase_if(rents, [&](const Price* price) { return !may_be_rented_for(*price, work); });
  const auto sellers = map_each(rents, [](const Price* price) { return price->id.seller(); });
  for (const Price* price : start_.on_offer) {
    const bool is_rent =
        !price->gpu.empty() && price->unit.is_per(per::kTime) && price->billed() != Price::Billing::spot;
    if (is_rent && is_named(price->id.seller()) && !contains(sellers, price->id.seller())) rents.push_back(price);
  }
  sort_stably(rents, {}, [&](const Price* price) { return rent_of_a_card(start_, *price); });
  const auto gpus = start_.catalogue.gpus();
  std::map<std::tuple<std::string, int, std::string, std::string>, Machine> cheapest;
  for (const Price* price : rents) {
    const std::string seller = is_named(price->id.seller()) ? price->id.seller() : "";
    for (Machine machine : machines_at(*price, gpus)) {
      if (start_.scale == StartingPoint::Scale::service && seller.empty() && !machines_.is_server(machine)) continue;
      cheapest.try_emplace({machine.gpu.id, machine.count, price->billing, seller}, machine);
    }
  }
  return map_each(cheapest, [](const auto& entry) { return entry.second; });
}

PricedOffers OfferSearch::rentals(const WorkPart& work) {
  std::vector<Offer> offers;
  for (const Machine& machine : machines_to_rent(work)) {
    for (const Setup& setup : setups.on(machine, work)) {
      if (const auto offer = machines_.rented(machine, setup, work)) offers.push_back(*offer);
    }
  }
  return screening_.priced_with_fallbacks(offers, work);
}

Offer OfferSearch::with_jobs_elsewhere(Offer api, const WorkPart& work) {
  if (!work.has_job) return api;
  if (!for_jobs) {
    auto hourly = rentals({.has_job = true, .job_conditions = work.job_conditions});
    std::erase_if(hourly, [](const PricedOffer& one) { return !one.is_hourly_rental; });
    const PricedOffer* cheapest = cheapest_alike(hourly);
    if (cheapest == nullptr) return api;
    for_jobs = cheapest->named("for-jobs").with("part", "true");
  }
  api.parts = for_jobs->yaml();
  return api.with("jobs_on", for_jobs->name);
}

PricedOffers OfferSearch::apis(const WorkPart& work) {
  if (work.streams.empty()) return {};
  std::vector<Offer> offers;
  if (const auto usual = usual_.metered(work)) offers.push_back(*usual);
  auto plans = usual_.plans_for(work);
  for (const Named& one : named_) {
    if (one.plan != nullptr) add_once(plans, one.plan);
  }
  for (const Price* plan : plans) {
    if (const auto seats = usual_.on_plan(*plan, work)) offers.push_back(*seats);
  }
  const auto names = map_each(offers, &Offer::name);
  const auto dependable = dependable_lists(start_);
  for (const Price* input : start_.on_offer) {
    if (!input->id.is_of_input() || !start_.prices.prices_tokens(input->list_id(), start_.day)) continue;
    const Offer offer = api_offer(start_, *input, work);
    // What the user names is shown at a lone price, if it has no other.
    const bool has_other =
        std::ranges::any_of(dependable, [&](const Price* other) { return other->model == input->model; });
    if (!contains(dependable, input) && (has_other || !is_named("", offer.model))) continue;
    const bool is_wanted = offer.rank >= start_.usual["least_score"].number() || offer.model == start_.needs.llm.id;
    if (!contains(names, offer.name) &&
        (is_named(offer.seller, offer.model) || (is_wanted && meets_conditions(input->list_id(), work))))
      offers.push_back(offer);
  }
  return screening_.priced(map_each(offers, [&](const Offer& offer) { return with_jobs_elsewhere(offer, work); }),
                           work);
}

const PricedOffer* cheapest_alike(const PricedOffers& offers, Standing worst) {
  const PricedOffer* best = nullptr;
  for (const PricedOffer& one : offers) {
    if (one.standing <= worst && one.mean < (best != nullptr ? best->mean : kNever)) best = &one;
  }
  return best;
}

const PricedOffer* best_of(const PricedOffers& offers, double decent_rank) {
  const bool has_alike = cheapest_alike(offers) != nullptr;
  double best_rank = 0;
  for (const PricedOffer& one : offers) best_rank = std::max(best_rank, one.is_feasible() ? one.rank : 0);
  const auto counts = [&](const PricedOffer& one) {
    return one.is_feasible() &&
           (has_alike ? is_alike(one.standing) : one.rank >= std::min(decent_rank, 0.97 * best_rank));
  };
  double lowest = kNever;
  for (const PricedOffer& one : offers) lowest = std::min(lowest, counts(one) ? one.mean : kNever);
  // A better model is worth more where it is still short of what they have.
  const double most = lowest + std::abs(lowest) * (has_alike ? 0.02 : 0.15);
  const PricedOffer* best = nullptr;
  for (const PricedOffer& one : offers) {
    if (counts(one) && one.mean <= most &&
        (best == nullptr || std::pair(-one.rank, one.mean) < std::pair(-best->rank, best->mean)))
      best = &one;
  }
  return best;
}

}  // namespace tco
