#include "analysis/responses.hpp"

#include <cmath>

#include "core/ranges.hpp"
#include "scenario/value_kinds.hpp"

namespace tco {
namespace {

using ResponseTerm = Responses::Term;

/// The input's other values, a pair at a time from the nearest, below and above its own.
constexpr std::array kProbeFactors = {0.9, 1.1, 0.5, 2.0, 0.1, 10.0};
/// Of an option's gross payments.
constexpr double kResponseTolerance = 2e-4;

/// The base case with one input at another value. Nothing if that is no valid scenario.
std::optional<BaseCase> base_case_with(const Plan& plan, const Value& input, double number,
                                       const std::vector<std::size_t>& options) {
  const double before = input.typical(plan.scenario.months);
  const auto change = [&](auto& holder) {
    for (double& entry : holder.schedule.values) entry *= number / before;
    holder.distribution = Distribution::known(holder.schedule.values.empty() ? number : holder.schedule.values.front());
    holder.draw_bounds = holder.bounds;
  };
  const auto is_it = [&](const Value& value) {
    return value.is_at(input.path) ||
           (input.assumption && value.assumption == input.assumption && value.stream == input.stream);
  };
  try {
    Plan changed = plan;
    if (input.owner().kind != Owner::Kind::option || input.key().kind == &kinds::kThroughput) {
      for (Value& value : changed.scenario.values) {
        if (is_it(value) && !value.is_estimate) change(value);
        if (input.path.key().name == "vat" && value.vat > 0) value.vat = number;
      }
      changed = Plan::of(std::move(changed.scenario));
    }
    for (std::size_t i = 0; i < plan.values.size(); ++i) {
      if (is_it(plan.values[i])) change(changed.model.processes[i] = plan.model.processes[i]);
    }
    return BaseCase::of(changed, options);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

/// One posting's quantity, price and exchange rate. The price of a share stands for its amount.
using PostingFigures = std::array<double, 3>;

PostingFigures figures_of(const Journal& journal, const Posting& posting) {
  return {posting.quantity, journal.items[posting.item].currency.empty() ? posting.amount : posting.price,
          posting.exchange_rate};
}

/// A probe's postings in the order of the option's own.
struct Probe {
  double x = 0;
  std::vector<PostingFigures> figures{};  ///< Zeros where it has no such posting.
  double unmatched = kNever;              ///< The amounts of its postings that the option itself lacks.
};

Probe matched(const Journal& own, const BaseOption& probed, double x) {
  using Key = std::tuple<std::string, std::string, Timing, std::size_t>;
  const auto key_of = [](const Journal& journal, const Posting& one) {
    return Key(journal.items[one.item].line, journal.items[one.item].label, one.timing, one.month);
  };
  std::multimap<Key, std::size_t> places;
  for (std::size_t i = 0; i < own.postings.size(); ++i) places.emplace(key_of(own, own.postings[i]), i);
  Probe probe{x, std::vector<PostingFigures>(own.postings.size()), probed.why_infeasible ? kNever : 0};
  for (const Posting& posting : probed.journal.postings) {
    const Key key = key_of(probed.journal, posting);
    if (const auto place = places.lower_bound(key); place != places.end() && place->first == key) {
      probe.figures[place->second] = figures_of(probed.journal, posting);
      places.erase(place);
    } else {
      probe.unmatched += std::abs(posting.amount);
    }
  }
  return probe;
}

/// The form that best meets the ratios, through the two nearest. Nothing if those are 1.
std::optional<ResponseTerm> fitted(std::size_t input, double x0, const std::vector<std::pair<double, double>>& ratios) {
  const auto [x1, y1] = ratios[0];
  const auto [x2, y2] = ratios[1];
  if (std::abs(y1 - 1) < 1e-9 && std::abs(y2 - 1) < 1e-9) return std::nullopt;
  const auto tidy = [](double power) { return std::abs(power - std::round(power)) < 1e-9 ? std::round(power) : power; };
  const double slope = (y1 - 1) / (x1 - x0);
  const double bend = ((y2 - 1) / (x2 - x0) - slope) / (x2 - x1);
  const std::array<ResponseTerm, 4> forms = {
      {{input, ResponseTerm::Form::power, tidy(std::log(y1) / std::log(x1 / x0))},
       {input, ResponseTerm::Form::curve, slope},
       {input, ResponseTerm::Form::compound, std::log(y1) / std::log((1 + x1) / (1 + x0))},
       {input, ResponseTerm::Form::curve, slope - bend * (x1 - x0), bend}}};
  // A form that is exact far out wins; otherwise the one that is exact nearby.
  for (std::size_t reach = ratios.size(); reach >= 2; reach -= 2) {
    for (const ResponseTerm& form : forms) {
      const auto meets = [&](const auto& point) {
        return std::abs(form.at(point.first, x0) - point.second) < 1e-7 * std::max(1.0, std::abs(point.second));
      };
      if (form.form == ResponseTerm::Form::power && x0 == 0) continue;
      if (std::all_of(ratios.begin(), ratios.begin() + static_cast<std::ptrdiff_t>(reach), meets)) return form;
    }
  }
  return forms.back();
}

/// One input's effect on one option.
struct InputEffect {
  std::vector<std::array<std::optional<ResponseTerm>, 3>> terms{};  ///< By posting.
  Bounds holds{};
};

InputEffect effect_of(std::size_t input, double x0, const Journal& journal, const std::vector<Probe>& probes) {
  InputEffect effect{std::vector<std::array<std::optional<ResponseTerm>, 3>>(journal.postings.size())};
  std::vector<double> errors = map_each(probes, &Probe::unmatched);
  double gross = 0;
  for (std::size_t i = 0; i < journal.postings.size(); ++i) {
    const PostingFigures own = figures_of(journal, journal.postings[i]);
    const auto amount_of = [&](const PostingFigures& one) {
      return journal.items[journal.postings[i].item].currency.empty() ? one[1] : one[0] * one[1] * one[2];
    };
    std::vector<PostingFigures> foreseen(probes.size(), own);
    for (std::size_t part = 0; part < own.size(); ++part) {
      const auto& term = effect.terms[i].at(part) =
          fitted(input, x0, map_each(probes, [&](const Probe& probe) {
                   return std::pair(probe.x, probe.figures[i].at(part) / own.at(part));
                 }));
      for (std::size_t k = 0; k < probes.size() && term; ++k) foreseen[k].at(part) *= term->at(probes[k].x, x0);
    }
    for (std::size_t k = 0; k < probes.size(); ++k)
      errors[k] += std::abs(amount_of(foreseen[k]) - amount_of(probes[k].figures[i]));
    gross += std::abs(amount_of(own));
  }
  const auto is_met = [&](std::size_t k) { return errors[k] <= kResponseTolerance * gross; };
  if (!is_met(0) || !is_met(1)) return {{}, {x0, x0}};
  for (const std::size_t side : {0U, 1U}) {
    std::size_t k = side;
    while (k + 2 < probes.size() && is_met(k + 2)) k += 2;
    if (k + 2 < probes.size()) (probes[k].x < x0 ? effect.holds.low : effect.holds.high) = probes[k].x;
  }
  return effect;
}

/// Within the key's range, and all different.
std::vector<double> probe_values(const Value& input, double x0) {
  const double high = input.bounds.high;
  return map_each(kProbeFactors, [&](double factor) {
    if (x0 == 0) return factor < 1 ? 0.01 / factor : 0.02 * factor;
    if (input.compounding_months) return std::max(x0 * factor, x0 < 0 ? -1 + (1 + x0) / factor : -1);
    const double low = std::max(0.0, input.bounds.low);
    if (factor < 1) return x0 > low ? low + (x0 - low) * factor : x0 * (1 + 0.01 / factor);
    return x0 >= high ? x0 / factor / 1.001 : std::isfinite(high) ? high - (high - x0) / factor : x0 * factor;
  });
}

/// By feasible option.
std::vector<InputEffect> effects_of(const Result& result, const Value& input, std::size_t index) {
  const Plan& plan = result.plan;
  const auto feasible = result.base.feasible_options();
  const double x0 = input.typical(plan.scenario.months);
  const std::string& owner = input.owner().option;
  const auto reaches = [&](std::size_t option) {
    const auto owns_it = [&](std::size_t i) {
      return std::ranges::any_of(plan.values, [&](const Value& value) {
        return value.owner().option == plan.scenario.options[i].name && value.stream == input.stream;
      });
    };
    return owner.empty() || plan.scenario.options[option].mix() != nullptr ||
           std::ranges::any_of(plan.sourcing[option].supplies,
                               [&](const Supply& supply) { return owns_it(supply.provider); });
  };
  auto reached = feasible;
  std::erase_if(reached, [&](std::size_t option) { return !reaches(option); });

  // Periods and counts shape the plan itself.
  const bool is_fixed = input.key().type == Key::Type::known && (input.key().name != "vat" || x0 == 0);
  std::vector<std::vector<Probe>> probes(reached.size());
  for (const double x : is_fixed ? std::vector<double>() : probe_values(input, x0)) {
    const auto base = base_case_with(plan, input, x, reached);
    for (std::size_t i = 0; i < reached.size(); ++i) {
      const Journal& own = result.base.options[reached[i]].journal;
      probes[i].push_back(base ? matched(own, base->options[i], x)
                               : Probe{x, std::vector<PostingFigures>(own.postings.size())});
    }
  }
  return map_each(feasible, [&](std::size_t option) {
    if (!contains(reached, option)) return InputEffect();
    return is_fixed ? InputEffect{{}, {x0, x0}}
                    : effect_of(index, x0, result.base.options[option].journal, probes[index_of(reached, option)]);
  });
}

}  // namespace

double Responses::Term::at(double x, double x0) const {
  if (form == Form::curve) return 1 + (x - x0) * (a + b * (x - x0));
  return std::pow(form == Form::power ? x / x0 : (1 + x) / (1 + x0), a);
}

Responses Responses::of(const Result& result, const Execution& execution) {
  std::vector<const Value*> inputs;
  for (const Value& value : result.plan.values) {
    if (value.is_input()) inputs.push_back(&value);
  }
  std::vector<std::vector<InputEffect>> effects(inputs.size());
  execution.parallel_for(inputs.size(), [&] {
    return [&](std::uint64_t i) {
      // Of the uses of one assumption, the first stands for all.
      const auto is_its_twin = [&](const Value* other) {
        return other->assumption && other->assumption == inputs[i]->assumption && other->stream == inputs[i]->stream;
      };
      if (std::none_of(inputs.begin(), inputs.begin() + static_cast<std::ptrdiff_t>(i), is_its_twin))
        effects[i] = effects_of(result, *inputs[i], i);
    };
  });

  Responses responses{map_each(inputs, [&](const Value* value) { return value->typical(result.plan.scenario.months); }),
                      std::vector<OfOption>(result.base.options.size())};
  const auto feasible = result.base.feasible_options();
  for (std::size_t place = 0; place < feasible.size(); ++place) {
    OfOption& option = responses.options[feasible[place]];
    option.postings.resize(result.base.options[feasible[place]].journal.postings.size());
    for (std::size_t input = 0; input < inputs.size(); ++input) {
      if (effects[input].empty()) continue;
      const InputEffect& effect = effects[input][place];
      if (std::isfinite(effect.holds.low) || std::isfinite(effect.holds.high)) option.limits[input] = effect.holds;
      for (std::size_t i = 0; i < effect.terms.size(); ++i) {
        const std::array parts = {&option.postings[i].quantity, &option.postings[i].price,
                                  &option.postings[i].exchange_rate};
        for (std::size_t part = 0; part < parts.size(); ++part) {
          if (const auto& term = effect.terms[i].at(part)) parts.at(part)->push_back(*term);
        }
      }
    }
  }
  for (const auto& by_option : effects) responses.is_shared.push_back(by_option.empty() && !feasible.empty());
  return responses;
}

}  // namespace tco
