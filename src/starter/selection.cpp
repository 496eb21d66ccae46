#include "starter/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml_writer.hpp"
#include "messages/starter.hpp"

namespace tco {
namespace {

/// A weaker model must save this share, and nobody considers an option at so many times the cheapest.
constexpr double kLeastSaving = 0.1;
constexpr double kFarDearer = 3;

PricedOffers offers_where(PricedOffers offers, const std::function<bool(const PricedOffer&)>& is_wanted) {
  std::erase_if(offers, std::not_fn(is_wanted));
  return offers;
}

bool is_a_plan(const PricedOffer& offer) {
  return offer.price != nullptr && offer.price->billed() == Price::Billing::subscription;
}
bool is_a_trade(const PricedOffer& offer) { return offer.is_feasible() && !is_alike(offer.standing); }

class Selector {
 public:
  Selector(const StartingPoint& start, const StartingWork& work, Screening& screening, Selection& selection)
      : start_(start),
        work_(work),
        screening_(screening),
        selection_(selection),
        named_(map_each(start.needs.compared, [&](const std::string& words) { return Named::of(start, words); })),
        usual_(start, work, selection.notes, selection.left_out),
        search_(start, named_, usual_, screening, selection.notes) {}

  void select(bool uses_own_machine) {
    purchases_ = search_.purchases(work_.whole);
    rentals_ = search_.rentals(work_.whole);
    apis_ = search_.apis(work_.whole);
    take_what_they_have(uses_own_machine);
    find_lowest();
    for (const Named& named : named_) take_named(named);
    const auto weaker_split = work_.parts.size() > 1 ? take_splits() : std::nullopt;
    find_lowest();
    take_machines(purchases_, msg::no_machine_serves());
    if (!contains(work_.whole.conditions(), StartingWork::kOnSite)) take_machines(rentals_, msg::no_rental_serves());
    const auto saves_on = [&](const PricedOffer& one) { return weaker_split->mean < (1 - kLeastSaving) * one.mean; };
    if (weaker_split && std::ranges::all_of(chosen_, saves_on)) take(*weaker_split);
    if (work_.parts.size() == 1) take_apis();
    if (work_.parts.size() == 1) take_mixes();
    if (std::ranges::count_if(chosen_, &PricedOffer::is_feasible) == 1) take_runner_up();
    if (start_.has_traffic() && !start_.has_one_model()) selection_.notes.push_back(msg::models_are_searched());
    write();
  }

 private:
  /// Returns its place among the chosen. Another model on the same machine gets a name of its own.
  std::size_t take(PricedOffer offer, bool is_always_shown = false) {
    const auto is_it = [&](const PricedOffer& one) {
      return one.title == offer.title && (one.keys == offer.keys || is_a_plan(one));
    };
    const auto place = static_cast<std::size_t>(std::ranges::find_if(chosen_, is_it) - chosen_.begin());
    if (place == chosen_.size()) {
      const std::string name = offer.name;
      for (int copy = 2; contains(map_each(chosen_, &Offer::name), offer.name); ++copy)
        offer.name = fmt::format("{}-{}", name, copy);
      chosen_.push_back(offer);
    }
    if (is_always_shown) add_once(always_shown_, place);
    return place;
  }

  [[nodiscard]] const PricedOffer* best_among(const PricedOffers& offers) const {
    return best_of(offers, search_.setups.decent_rank());
  }

  void find_lowest() {
    for (const PricedOffers* offers : {&chosen_, &purchases_, &rentals_, &apis_}) {
      if (const PricedOffer* best = cheapest_alike(*offers)) lowest_ = std::min(lowest_, best->mean);
    }
  }

  /// Whether an offer that is as good costs so much that a weaker one is shown in its place.
  [[nodiscard]] bool gives_way(const PricedOffer* alike, const PricedOffer* trade) const {
    return alike != nullptr && trade != nullptr && alike->mean > kFarDearer * lowest_ && trade->mean < alike->mean;
  }

  PricedOffer priced(const Offer& offer) { return screening_.priced({offer}, work_.whole).front(); }

  void take_what_they_have(bool uses_own_machine) {
    const Needs& needs = start_.needs;
    for (const std::string& words : needs.owned) {
      const auto offers = search_.owned(words, work_.whole);
      const PricedOffer* best = best_among(offers);
      take(best != nullptr ? *best : offers.front(), true);
    }
    if (uses_own_machine) selection_.status_quo = chosen_.front().name;
    const auto metered = usual_.metered(work_.whole);
    if (needs.plan && !metered) throw TextError(msg::plan_needs_api());
    if (!metered || uses_own_machine || contains(work_.whole.conditions(), StartingWork::kOnSite)) return;
    const std::size_t place = take(priced(search_.with_jobs_elsewhere(*metered, work_.whole)), !start_.pays_today());
    if (start_.pays_today()) selection_.status_quo = chosen_[place].name;
    if (!start_.pays_today()) selection_.notes.push_back(msg::models_in_use_are_assumed());
    if (needs.log && !needs.plan && !usual_.plans_for(work_.whole).empty())
      selection_.notes.push_back(msg::today_is_assumed_metered());
    if (!needs.plan) return;
    const Price* plan = plan_named(start_, *needs.plan);
    if (plan == nullptr) throw TextError(msg::plan_unknown(ticked(*needs.plan)));
    if (needs.log && !start_.users) throw TextError(msg::plan_needs_users());
    selection_.notes.push_back(msg::plan_is_priced_past_allowance(plan->with_its_unit()));
    const Offer seats = *usual_.on_plan(*plan, work_.whole, needs.log ? screening_.first_bill(*metered) : 0);
    selection_.status_quo = chosen_[take(priced(search_.with_jobs_elsewhere(seats, work_.whole)))].name;
  }

  /// If it cannot serve the work, its likeliest offer shows why.
  void take_named(const Named& named) {
    PricedOffers offers;
    for (const PricedOffers* some : {&purchases_, &rentals_, &apis_})
      append(offers, offers_where(*some, [&](const PricedOffer& one) { return named.is_answered_by(one); }));
    if (offers.empty())
      return selection_.left_out.push_back(
          (named.machines.empty() ? msg::named_has_no_offer : msg::named_has_no_price)(ticked(named.words)));
    const PricedOffer* best = best_among(offers);
    const auto trades = offers_where(offers, is_a_trade);
    if (const PricedOffer* trade = best_among(trades); gives_way(best, trade) && trade->title != best->title)
      best = trade;
    take(best != nullptr ? *best : offers.front(), true);
  }

  /// Whether nothing chosen of its kind is as good and costs about as little.
  [[nodiscard]] bool adds_something(const PricedOffer& offer) const {
    return std::ranges::none_of(chosen_, [&](const PricedOffer& one) {
      const bool is_as_good = is_alike(one.standing) || (!is_alike(offer.standing) && one.rank >= 0.97 * offer.rank);
      return one.kind == offer.kind && is_as_good && one.mean * (1 - kLeastSaving) < offer.mean;
    });
  }

  /// The cheapest that is as good and the best trade, of which one is always there if any machine can serve the work.
  void take_machines(const PricedOffers& offers, const Message& if_none) {
    const PricedOffer* alike = cheapest_alike(offers) != nullptr ? best_among(offers) : nullptr;
    const auto trades = offers_where(offers, is_a_trade);
    const PricedOffer* trade = best_among(trades);
    if (alike == nullptr && trade == nullptr) return selection_.left_out.push_back(if_none);
    if (gives_way(alike, trade)) {
      if (!contains(map_each(chosen_, &Offer::title), alike->title))
        selection_.notes.push_back(
            msg::as_good_but_far_dearer(alike->title, alike->model, figure(to_digits(alike->mean / lowest_, 2))));
      alike = nullptr;
    }
    if (alike != nullptr && (adds_something(*alike) || alike->mean <= lowest_)) take(*alike);
    if (trade != nullptr && adds_something(*trade) && (alike == nullptr || trade->mean < (1 - kLeastSaving) * lowest_))
      take(*trade);
  }

  /// So that a lone option has something to be compared with.
  void take_runner_up() {
    const auto others = offers_where(
        purchases_, [&](const PricedOffer& one) { return !contains(map_each(chosen_, &Offer::title), one.title); });
    if (const PricedOffer* next = best_among(others)) take(*next, true);
  }

  /// The one with the best model, of those that save enough.
  void take_best_trade(const PricedOffers& offers) {
    const auto savers = offers_where(
        offers, [&](const PricedOffer& one) { return is_a_trade(one) && one.mean < (1 - kLeastSaving) * lowest_; });
    if (!savers.empty())
      take(std::ranges::min(savers, {}, [](const PricedOffer& one) { return std::pair(-one.rank, one.mean); }));
  }

  void take_apis() {
    const auto metered = offers_where(apis_, std::not_fn(is_a_plan));
    for (const Standing worst : {Standing::same, Standing::as_good}) {
      const PricedOffer* best = cheapest_alike(metered, worst);
      if (best != nullptr && std::ranges::none_of(chosen_, [&](const PricedOffer& one) {
            return one.kind == "api" && !is_a_plan(one) && one.standing <= worst && one.mean < 1.02 * best->mean;
          }))
        take(*best);
    }
    const bool shows_all_tiers = start_.pays_today() || work_.whole.any_stream(&WorkPart::Stream::caches_prompts);
    for (const PricedOffer& plan : offers_where(apis_, is_a_plan)) {
      if (plan.is_feasible() && is_alike(plan.standing) && (shows_all_tiers || plan.mean < 1.5 * lowest_) &&
          !uses_own_machine())
        take(plan);
    }
    const auto llms = start_.catalogue.llms();
    take_best_trade(
        offers_where(metered, [&](const PricedOffer& one) { return contains(map_each(llms, &Llm::id), one.model); }));
    if (start_.has_traffic() && work_.whole.conditions().empty() && cheapest_alike(apis_) == nullptr) {
      if (std::ranges::none_of(chosen_, [](const PricedOffer& one) { return one.kind == "api"; }))
        take_best_trade(metered);
      selection_.left_out.push_back(msg::no_api_serves(start_.needs.llm.id));
    }
  }

  [[nodiscard]] bool uses_own_machine() const { return !selection_.status_quo.empty() && !start_.pays_today(); }

  [[nodiscard]] static Offer mix_of(const std::string& name, const std::string& title,
                                    const std::vector<Offer>& members, const std::string& keys) {
    Offer mix{"mix", name, title, keys};
    for (const Offer& member : members) mix.parts += member.with("part", "true").yaml();
    return mix;
  }

  /// A machine beside each plan, or beside the API; and for the model that they run, one machine with its peaks sent
  /// on.
  void take_mixes() {
    const auto machines =
        offers_where(chosen_, [](const PricedOffer& one) { return one.kind == "on-prem" && one.is_feasible(); });
    if (machines.empty() || start_.has_jobs) return;
    const auto owned = std::ranges::find_if(
        machines, [&](const PricedOffer& one) { return contains(start_.needs.owned, one.asked_as); });
    const PricedOffer& machine = owned != machines.end() ? *owned : *best_among(machines);
    std::vector<Offer> mixes;
    for (const PricedOffer& api : offers_where(chosen_, [&](const PricedOffer& one) {
           return one.kind == "api" && one.is_feasible() && is_alike(one.standing);
         })) {
      const std::string title = start_.needs.say(msg::machine_beside(api.title, machine.title));
      const Offer rest = api.named(api.name + "-beside");
      if (is_alike(machine.standing) && !is_a_plan(api) && !start_.is_one_person() && machine.price != nullptr) {
        const Offer one =
            machine.named("one-machine").with("max_machines", "1").with("overflow", yaml_scalar(rest.name));
        mixes.push_back(mix_of("one-machine-and-peaks", title, {one, rest}, "    route: one-machine\n"));
      } else if (!is_alike(machine.standing) && start_.pays_today()) {
        mixes.push_back(mix_of(
            "local-and-frontier", title, {machine.named("local"), rest},
            fmt::format(
                "    route: {{local: {}, {}: rest}} # Assumed: the share that the open model is good enough for.\n",
                start_.usual["share_for_open_model"].text, yaml_scalar(rest.name))));
      }
    }
    const auto all = screening_.priced(mixes, work_.whole);
    const PricedOffer* best = cheapest_alike(all, Standing::weaker);
    if (best != nullptr && (best->mean < 0.98 * lowest_ || (start_.is_one_person() && !is_alike(best->standing))))
      take(*best);
  }

  /// Each part of the work where it is cheapest: on a model of its own line, and on any that is as good. Returns the
  /// same with weaker models.
  std::optional<PricedOffer> take_splits() {
    std::array<std::vector<Offer>, 3> plans;
    for (const WorkPart& part : work_.parts) {
      auto offers = search_.apis(part);
      append(offers, search_.purchases(part));
      append(offers, search_.rentals(part));
      const PricedOffer* alike = cheapest_alike(offers) != nullptr ? cheapest_alike(offers) : best_among(offers);
      if (alike == nullptr) return std::nullopt;
      const PricedOffer* same = cheapest_alike(offers, Standing::same);
      const auto savers = offers_where(offers, [&](const PricedOffer& one) {
        return is_a_trade(one) && one.rank >= 0.97 * search_.setups.decent_rank() &&
               one.mean < (1 - kLeastSaving) * alike->mean;
      });
      plans[0].push_back(same != nullptr ? *same : *alike);
      plans[1].push_back(*alike);
      plans[2].push_back(savers.empty() ? *alike : *best_among(savers));
    }
    const PricedOffer own = priced(split_of("own-models", msg::split_on_own_models(), plans[0]));
    const PricedOffer other = priced(split_of("other-models", msg::split_on_models_as_good(), plans[1]));
    if (std::ranges::none_of(chosen_, [&](const PricedOffer& one) {
          return one.standing == Standing::same && one.mean < 1.02 * own.mean;
        }))
      take(own, true);
    if (other.mean < 0.98 * own.mean) take(other, true);
    return priced(split_of("weaker-models", msg::split_on_weaker_models(), plans[2]));
  }

  /// `members` are by part of the work.
  [[nodiscard]] Offer split_of(const std::string& name, const Message& title, std::vector<Offer> members) const {
    std::string routes = "    route:\n";
    for (std::size_t i = 0; i < members.size(); ++i) {
      members[i].name = name + "-" + work_.parts[i].name;
      auto items = work_.parts[i].stream_names();
      if (work_.parts[i].has_job) items.emplace_back("fine-tuning");
      for (const std::string& item : items) routes += fmt::format("      {}: {}\n", yaml_scalar(item), members[i].name);
    }
    return mix_of(name, start_.needs.say(title), members, routes);
  }

  /// Several options may send their jobs to one part.
  void write() {
    if (std::ranges::none_of(chosen_, &PricedOffer::is_feasible) && always_shown_.empty()) return;
    const std::string for_jobs = search_.for_jobs ? search_.for_jobs->yaml() : "";
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
      const std::string yaml =
          (contains(always_shown_, i) ? chosen_[i].with("always_show", "true") : chosen_[i]).yaml();
      selection_.options += for_jobs.empty() ? yaml : replace_all(yaml, for_jobs, "");
    }
    if (selection_.options.find("jobs_on: for-jobs") != std::string::npos) selection_.options += for_jobs;
  }

  const StartingPoint& start_;
  const StartingWork& work_;
  Screening& screening_;
  Selection& selection_;
  std::vector<Named> named_;
  UsualApis usual_;
  OfferSearch search_;
  PricedOffers purchases_;
  PricedOffers rentals_;
  PricedOffers apis_;
  PricedOffers chosen_;
  std::vector<std::size_t> always_shown_;
  double lowest_ = kNever;  ///< The total of the cheapest offer that is as good.
};

}  // namespace

Selection Selection::of(const StartingPoint& start, const StartingWork& work, Screening& screening,
                        bool uses_own_machine) {
  Selection selection;
  Selector(start, work, screening, selection).select(uses_own_machine);
  return selection;
}

}  // namespace tco
