#include "analysis/audit/audit.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/audit/value_paths.hpp"
#include "core/limits.hpp"
#include "core/sorting.hpp"
#include "messages/analysis.hpp"
#include "prices/foresight.hpp"
#include "prices/price_class.hpp"
#include "scenario/value_kinds.hpp"

namespace tco {
namespace {

bool repeats_old_price(const PriceBook::History& history, const Price& newest) {
  const Price* before = newest_in(history, newest.date.plus_days(-1));
  if (before == nullptr || newest.price_class != "api" || same_amount(*before, newest) ||
      before->source == newest.source)
    return false;
  return std::any_of(history.data(), before, [&](const Price& old) { return same_amount(old, newest); });
}

/// Finds the newest price of each value, and what it comes to in the value's own terms.
class Refresher {
 public:
  Refresher(const Plan& plan, std::uint64_t seed, const PriceBook& book, Date on)
      : plan_(plan), scenario_(plan.scenario), seed_(seed), book_(book), on_(on) {}

  [[nodiscard]] std::optional<Drift> drift_of(ValueId id) const {
    const Value& value = plan_[id];
    const auto newest = newer_price(id);
    if (!newest) return std::nullopt;
    const std::string& written_in = value.unit.currency;
    const std::string& quoted_in = newest->unit.currency;
    const double machines_worth = newest->base_value() * (newest->unit.is_per(per::kGpu) ? value.gpus_in_machine : 1);
    Drift drift{*newest};
    drift.vat_factor = vat_factor(value, *newest);
    drift.refreshed =
        machines_worth / value.gpus * drift.vat_factor * rate_now(quoted_in, value) / rate_now(written_in, value);
    if (const Price* then = price_of_other_kind(value); then != nullptr && then->is_like(*newest)) {
      if (then->date == newest->date) return std::nullopt;
      drift.refreshed = value.median() * newest->base_value() / then->base_value();
    }
    const double before = value.median() * rate_then(written_in, value);
    drift.change = before != 0 ? drift.refreshed * rate_now(written_in, value) / before - 1 : 0;
    drift.exchange_change = rate_now(quoted_in, value) / rate_then(quoted_in, value) - 1;
    const int days = std::max(0, newest->date.days_since(scenario_.as_of));
    const auto months = static_cast<std::size_t>(std::ceil(days * 24 / kHoursPerMonth - 0.05));
    constexpr std::uint64_t kBandTrials = 8000;
    const Bounds band = band_of(plan_, {.trials = kBandTrials, .seed = seed_}, id, std::min(months, limits::kMonths));
    drift.band_low = band.low;
    drift.band_high = band.high;
    drift.repeats_old_price = repeats_old_price(book_.history(*value.provenance.followed_id()), *newest);
    if (newest->date == value.provenance.date &&
        (value.provenance.snapshot ? std::abs(drift.own_change()) < 1e-9 : !drift.has_left_band()))
      return std::nullopt;
    return drift;
  }

 private:
  /// What a rate tracks stood at on its own day, if that is billed in another way. Such a rate moves by its change, and
  /// not to its level.
  [[nodiscard]] const Price* price_of_other_kind(const Value& value) const {
    const auto option = std::ranges::find(scenario_.options, value.owner().option, &Option::name);
    if (!value.provenance.tracks || option == scenario_.options.end() || option->cloud() == nullptr ||
        value.key().kind != &kinds::kMachineRate)
      return nullptr;
    const Price* then = book_.find_or_first(*value.provenance.tracks, value.provenance.date.value_or(scenario_.as_of));
    const auto is_one_of = [&](Billing own, Price::Billing tracked) {
      return (option->cloud()->billing == own) != (then->billed() == tracked);
    };
    const bool is_other = then != nullptr && then->value > 0 && !then->billing.empty() &&
                          (is_one_of(Billing::reserved, Price::Billing::reserved) ||
                           is_one_of(Billing::serverless, Price::Billing::serverless));
    return is_other ? then : nullptr;
  }

  [[nodiscard]] double vat_factor(const Value& value, const Price& newest) const {
    const auto& looked_up = value.provenance.snapshot;
    const bool holds_vat =
        looked_up ? book_.at(*looked_up, scenario_.as_of).vat == "included" : value.provenance.vat == Vat::included;
    if (holds_vat) return newest.vat == "excluded" ? 1 + scenario_.vat : 1;
    return newest.vat == "included" ? 1 / (1 + value.vat) : 1;
  }

  [[nodiscard]] std::optional<Price> newer_price(ValueId id) const {
    const Value& value = plan_[id];
    const auto followed = value.provenance.followed_id();
    const Price* found = followed ? book_.find(*followed, on_) : nullptr;
    if (found == nullptr) return std::nullopt;
    std::optional<Price> newest = value.provenance.successor ? *Foresight(book_, on_, 1).in_place_of(found) : *found;
    for (const auto& [code, rate] : scenario_.exchange) {
      if (rate == id && followed->starts_with("ecb/")) newest = book_.exchange_rate(code, scenario_.currency, on_);
    }
    if (!newest || (newest->id == found->id && value.provenance.date && newest->date < *value.provenance.date))
      return std::nullopt;

    if (!newest->unit.is_comparable_with(value.unit)) {
      throw InputError(value.where, msg::newest_price_not_comparable(newest->id, newest->unit.text, newest->date.iso(),
                                                                     value.unit.text));
    }
    return newest;
  }

  [[nodiscard]] double published_rate(const std::string& currency, Date day, const Value& needed_for) const {
    auto rate = book_.exchange_rate(currency, scenario_.currency, day);
    if (!rate) rate = book_.exchange_rate(currency, scenario_.currency, on_);
    if (rate) return rate->value;
    throw InputError(needed_for.where, msg::tracked_price_needs_exchange_rate(currency));
  }

  [[nodiscard]] double rate_then(const std::string& currency, const Value& value) const {
    if (currency == scenario_.currency) return 1;
    const auto own = scenario_.exchange.find(currency);
    return own != scenario_.exchange.end()
               ? plan_[own->second].median()
               : published_rate(currency, value.provenance.date.value_or(scenario_.as_of), value);
  }

  [[nodiscard]] double rate_now(const std::string& currency, const Value& value) const {
    if (currency == scenario_.currency) return 1;
    const auto own = scenario_.exchange.find(currency);
    if (own == scenario_.exchange.end()) return published_rate(currency, on_, value);
    const auto newer = newer_price(own->second);
    return newer && newer->date != plan_[own->second].provenance.date ? newer->value : plan_[own->second].median();
  }

  const Plan& plan_;
  const Scenario& scenario_;
  std::uint64_t seed_;
  const PriceBook& book_;
  Date on_;
};

/// How much cheaper the option is, on average, than the best of the others. With no other, minus its own cost.
double lead_of(const Ranking& ranking, std::optional<std::size_t> option) {
  const auto rival = std::ranges::find_if(
      ranking.order, [&](std::size_t i) { return i != option && ranking.options[i].is_contender; });
  return (rival != ranking.order.end() ? ranking.options[*rival].mean : 0) -
         (option ? ranking.options[*option].mean : 0);
}

std::vector<AuditedBreakEven> compare_break_evens(const Result& as_written, const Result& refreshed) {
  std::vector<AuditedBreakEven> all;
  for (const auto& [a, b] : as_written.investments()) {
    const auto& options = as_written.plan.scenario.options;
    all.push_back({options[a].name, options[b].name, as_written.summary.pairs[a][b][BreakEvenKind::first],
                   refreshed.summary.pairs[a][b][BreakEvenKind::first]});
  }
  return all;
}

}  // namespace

AuditedPrice judge_age(const Input& input, const PriceBook& book, Date on, std::optional<int> max_age_days) {
  const Provenance& origin = input.provenance;
  const std::string& price_class = origin.tracks ? book.history(*origin.tracks).back().price_class : input.price_class;
  AuditedPrice price{.input = input, .max_age_days = max_age_days.value_or(max_age_days_of(price_class))};
  if (origin.date) {
    price.age_days = on.days_since(*origin.date);
    price.status = *price.age_days > price.max_age_days ? PriceStatus::stale : PriceStatus::fresh;
  }
  if (origin.valid_until) price.status = on > *origin.valid_until ? PriceStatus::stale : PriceStatus::fresh;
  if (price.age_days.value_or(0) < 0) price.status = PriceStatus::future;
  if (const auto& id = origin.followed_id()) price.retires = book.history(*id).back().retirement_date();
  if ((origin.retires && !origin.successor) || (price.retires && *price.retires <= on))
    price.status = PriceStatus::retired;
  return price;
}

const AuditedPrice* Audit::retired_price() const {
  const auto found = std::ranges::find_if(prices, [&](const AuditedPrice& price) {
    return price.status == PriceStatus::retired && !price.input.provenance.successor &&
           contains(suppliers, price.input.path.owner().option);
  });
  return found != prices.end() ? &*found : nullptr;
}

std::size_t Audit::unchecked() const {
  return static_cast<std::size_t>(std::ranges::count_if(prices, [](const AuditedPrice& price) {
    return !price.drift && price.status != PriceStatus::fresh && price.status != PriceStatus::retired;
  }));
}

Audit::Outcome Audit::outcome() const {
  if (as_written.winner() == nullptr) return Outcome::none;
  if (retired_price() != nullptr) return Outcome::falls;
  if (std::ranges::none_of(prices, [](const AuditedPrice& price) { return price.drift.has_value(); }))
    return unchecked() > 0 ? Outcome::unconfirmed : Outcome::stands;
  return recommendation_holds() ? Outcome::holds : Outcome::flips;
}

bool AuditedBreakEven::holds() const {
  const double now = refreshed.p50.value_or(kNever);
  const double median = as_written.p50.value_or(kNever);
  if ((now == kNever) != (median == kNever)) return false;
  return now >= std::min(as_written.p5.value_or(kNever), 0.9 * median) &&
         now <= std::max(as_written.p95.value_or(kNever), 1.1 * median);
}

Audit Audit::of(const Study& study, const PriceBook& book, Date on, std::optional<int> max_age_days,
                const Execution& execution) {
  const auto [scenario, settings] = study.read();
  const Plan plan = Plan::of(scenario);

  const Refresher refresher(plan, settings.seed, book, on);
  Audit audit;
  audit.on = on;
  std::size_t runs = 2;
  for (std::size_t i = 0; i < plan.values.size(); ++i) {
    if (!plan.values[i].is_input() || !Input::of(plan.values[i]).is_price()) continue;
    AuditedPrice& price = audit.prices.emplace_back(judge_age(Input::of(plan.values[i]), book, on, max_age_days));
    price.drift = refresher.drift_of({i});
    runs += price.drift ? 1U : 0U;
  }

  std::size_t run = 0;
  const auto simulate_next = [&](const Edits& edits) {
    return Result::of(study.read(edits), execution.part(run++, runs));
  };
  const Result as_written = simulate_next({});
  audit.terms = Terms::of(scenario, settings);
  audit.as_written = Ranking::of(as_written);
  const auto choice = audit.as_written.verdict.best;
  for (const Supply& supply : choice ? plan.sourcing[*choice].supplies : std::vector<Supply>())
    add_once(audit.suppliers, scenario.options[supply.provider].name);
  Edits refreshes;
  for (AuditedPrice& price : audit.prices) {
    if (!price.drift) continue;
    const Price& newest = price.drift->newest;
    auto ahead = book.has(newest.id) ? Foresight(book, on, scenario.months).by_month(newest) : std::vector<double>();
    for (double& amount : ahead) amount /= newest.value > 0 ? newest.base_value() : 1;
    refreshes.push_back({price.input.path, Edit::Reprice{price.drift->refreshed, newest.date, newest.source, ahead}});
    const Ranking alone = Ranking::of(simulate_next({refreshes.back()}));
    price.drift->recommendation = alone.recommendation();
    price.drift->effect_on_lead = lead_of(alone, choice) - lead_of(audit.as_written, choice);
  }
  const Result refreshed = simulate_next(refreshes);
  audit.refreshed = Ranking::of(refreshed);
  audit.break_evens = compare_break_evens(as_written, refreshed);
  Study today = study;
  today.prices = book.over(study.prices->rows_asked_for(scenario.as_of));
  audit.newer_models = NewerModel::all_in(today, {{KeyPath("as_of"), Edit::Replace{on.iso()}}});
  return audit;
}

bool Audit::hold_to(const Findings& recorded) {
  const auto names = map_each(recorded.options, &OptionFindings::name);
  if (names != map_each(as_written.options, &Ranking::Entry::name)) return false;
  bool is_same = true;
  for (std::size_t i = 0; i < names.size(); ++i) {
    Ranking::Entry& entry = as_written.options[i];
    const OptionFindings& option = recorded.options[i];
    is_same = is_same && std::abs(entry.mean - option.mean) <= 1e-6 * std::abs(option.mean);
    std::tie(entry.mean, entry.p5, entry.p95) = std::tie(option.mean, option.p5, option.p95);
  }
  as_written.verdict.best = recorded.verdict.best;
  for (AuditedBreakEven& one : break_evens)
    one.as_written = recorded.pairs[index_of(names, one.option)][index_of(names, one.against)][BreakEvenKind::first];
  return is_same;
}

std::vector<AuditedPrice> Audit::prices_by_effect() const {
  const auto weight = [&](const AuditedPrice& price) {
    if (!price.drift) return std::tuple(false, false, 0.0, 0.0);
    const bool flips = price.drift->recommendation != as_written.recommendation();
    return std::tuple(true, flips, std::abs(price.drift->effect_on_lead), std::abs(price.drift->change));
  };
  auto sorted = prices;
  sort_stably(sorted, std::greater(), weight);
  return sorted;
}

std::size_t Audit::count(PriceStatus status) const {
  return static_cast<std::size_t>(
      std::ranges::count_if(prices, [&](const AuditedPrice& price) { return price.status == status; }));
}

}  // namespace tco
