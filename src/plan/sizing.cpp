#include "plan/sizing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/number.hpp"
#include "core/text.hpp"
#include "messages/plan.hpp"
#include "plan/feasibility.hpp"
#include "plan/request_mix.hpp"
#include "sizing/corrections.hpp"
#include "sizing/power.hpp"

namespace tco {
namespace {

class OptionSizer {
 public:
  OptionSizer(const Scenario& scenario, const Option& option, const RequestMix& mix, std::vector<Value>& values,
              std::vector<Diagnostic>& warnings)
      : scenario_(scenario),
        option_(option),
        machines_(*option.machines()),
        mix_(mix),
        values_(values),
        warnings_(warnings) {}

  Sizing size() {
    sizing_.deployment = machines_.deployment;
    sizing_.max_machines = machines_.max_machines;
    if (sizing_.deployment) check_memory(*sizing_.deployment);
    if (machines_.throughput && scenario_[machines_.throughput->batched].is_estimate) {
      estimate_speeds(*sizing_.deployment, *machines_.throughput);
    } else if (machines_.throughput && has_target()) {
      queue_at_written_speeds(*machines_.throughput);
    }
    if (has_target() && sizing_.queue && !sizing_.why_infeasible) limit_load(*scenario_.workload.latency);
    if (const OnPrem* owned = option_.on_prem()) size_power(*owned);
    return sizing_;
  }

 private:
  [[nodiscard]] bool has_target() const { return scenario_.workload.latency && mix_.is_live; }
  [[nodiscard]] double per_second(ValueId speed) const {
    return scenario_[speed].median() * scenario_[speed].gpus / kSecondsPerHour;
  }

  void rule_out(std::optional<Message> reason) {
    if (!sizing_.why_infeasible) sizing_.why_infeasible = std::move(reason);
  }

  /// Options with the same cards and engine are misjudged alike, so they share `stream`.
  void set_estimate(ValueId id, double written, double spread, const std::string& stream) {
    Value& value = values_[id.index];
    const double median = value.unit.to_base(written);
    value.distribution = Distribution::lognormal_between(median / spread, median * spread);
    const auto is_linked = [&](const Correlation& one) {
      return one.link.a == value.stream || one.link.b == value.stream;
    };
    if (std::ranges::none_of(scenario_.correlations, is_linked))
      value.stream = "estimate." + machines_.gpu->id + "." + stream;
  }

  void check_memory(Deployment& deployment) {
    if (deployment.context == 0) deployment.context = std::ceil(mix_.longest);
    rule_out(deployment.contradiction());
    rule_out(why_context_is_short(deployment.context, mix_));
    if (deployment.llm.context > 0 && deployment.context > deployment.llm.context)
      rule_out(msg::context_over_model_limit(deployment.llm.id, deployment.llm.context, deployment.context));
    // A benchmark shows that it runs, perhaps with a part in the host's memory.
    if (!machines_.benchmark) rule_out(why_it_does_not_fit(deployment, deployment.replicas));
  }

  void hold_to_target(Queue queue) {
    if (has_target()) {
      rule_out(queue.why_too_slow(*scenario_.workload.latency));
      if (const auto speed = scenario_.workload.latency->speed) queue.keep_speed(*speed);
    }
    sizing_.queue = std::move(queue);
  }

  void estimate_speeds(const Deployment& deployment, const Throughput& speeds) {
    const auto [fresh, cached, output] = mix_.mean;
    const auto& benchmark = machines_.benchmark;
    const SpeedModel model(
        deployment,
        benchmark ? corrections_from(deployment, benchmark->measurements, fresh + cached, output) : Corrections{});
    const double largest = std::floor(model.largest_batch(fresh + cached, output));
    Queue queue{{},
                output,
                model.prompt_in_batch(largest, fresh, cached),
                model.lone_first_token(mix_.at_percentile.fresh, mix_.at_percentile.cached)};
    for (double batch = 1; batch <= largest; ++batch)
      queue.steps.push_back(model.step(batch, fresh + cached + output / 2));
    hold_to_target(std::move(queue));

    const auto& steps = sizing_.queue->steps;
    const auto batch = static_cast<double>(steps.size());
    const double prompt = std::max(1.0, fresh);
    const std::string engine(deployment.engine_name());
    set_estimate(*speeds.prompt, deployment.replicas * prompt / model.prompt_in_batch(largest, prompt, cached),
                 model.prompt_spread(), engine + ".prompt");
    set_estimate(speeds.batched, deployment.replicas * batch / steps.back(), model.generation_spread(batch),
                 engine + ".output");
    set_estimate(speeds.single, 1 / steps.front(), model.generation_spread(1), engine + ".output");
    if (model.generation_spread(batch) > 1 + speed_error(deployment.engine() == Engine::llama_cpp, false, false))
      sizing_.unmeasured = model.unmeasured(batch);
    for (const ValueId id : {*speeds.prompt, speeds.batched, speeds.single}) {
      Provenance& origin = values_[id.index].provenance;
      if (benchmark) origin = {benchmark->date, benchmark->source};
    }
  }

  /// A batch costs nothing until it reaches the full speed.
  void queue_at_written_speeds(const Throughput& speeds) {
    constexpr double kLargestBatch = 4096;
    const double single = per_second(speeds.single);
    const double batched = per_second(speeds.batched);
    const double per_input = speeds.prompt ? 1 / per_second(*speeds.prompt) : 0;
    Queue queue{{}, mix_.mean.output, mix_.mean.fresh * per_input, mix_.at_percentile.fresh * per_input};
    for (double batch = 1; batch <= std::min(kLargestBatch, std::ceil(batched / single)); ++batch)
      queue.steps.push_back(std::max(1 / single, batch / batched));
    const double full_rate = queue.rate(queue.batch());
    hold_to_target(std::move(queue));
    sizing_.share_of_full_batch = sizing_.queue->rate(sizing_.queue->batch()) / full_rate;
  }

  void limit_load(const LatencyTarget& target) {
    Value& max_load = values_[machines_.max_load.index];
    if (!target.first_token && sizing_.share_of_full_batch == 1) return;
    constexpr double kUsualLoad = 0.8;
    const double found =
        sizing_.share_of_full_batch *
        (target.first_token ? sizing_.queue->max_load(*target.first_token, target.percentile) : kUsualLoad);
    if (max_load.is_default) {
      max_load.is_default = false;
      max_load.is_estimate = true;
      max_load.distribution = Distribution::known(found);
      max_load.provenance.note = "the most that meets `latency`";
    } else if (max_load.median() > found) {
      warnings_.push_back({max_load.where, msg::max_load_misses_latency(figure(plain_number(100 * found, 2)))});
    }
    max_load.draw_bounds = {std::min(max_load.draw_bounds.low, found), found};
    max_load.bounds.high = found;
  }

  void size_power(const OnPrem& owned) {
    const auto& energy = owned.energy;
    double peak = energy ? scenario_[energy->load].median() * scenario_[energy->load].gpus * 1000 : 0;
    if (machines_.gpu && (!energy || scenario_[energy->load].is_estimate)) {
      const auto& deployment = sizing_.deployment;
      const bool takes_turns = deployment && deployment->engine() == Engine::llama_cpp &&
                               deployment->split() == Split::layer && (option_.jobs_on || !scenario_.has_jobs());
      const PowerEstimate power =
          PowerEstimate::of(*machines_.gpu, machines_.gpus, takes_turns ? deployment->replicas : machines_.gpus);
      const auto measured = machines_.benchmark ? machines_.benchmark->watts : std::nullopt;
      peak = std::max(power.peak, measured.value_or(0));
      if (energy) {
        set_estimate(energy->load, measured.value_or(power.load), measured ? 1 : power.spread, "power");
        set_estimate(energy->idle, std::min(power.idle, measured.value_or(power.load) / power.spread), power.spread,
                     "power");
        if (measured) values_[energy->load.index].provenance = {machines_.benchmark->date, "the benchmark's `watts`"};
      }
    }
    if (!owned.max_power || peak <= 0) return;
    const double most = std::floor(*owned.max_power * 1000 / peak + 1e-9);
    if (const double fewest = std::max(1.0, machines_.min_machines); most < fewest) {
      rule_out(msg::peak_over_max_power(figure(fmt::format("{:.0f} W", peak * fewest)),
                                        figure(plain_number(*owned.max_power * 1000) + " W")));
    } else if (most <= machines_.max_machines.value_or(most)) {
      sizing_.max_machines = most;
      sizing_.is_bound_by_power = true;
    }
  }

  const Scenario& scenario_;
  const Option& option_;
  const Machines& machines_;
  const RequestMix& mix_;
  std::vector<Value>& values_;
  std::vector<Diagnostic>& warnings_;
  Sizing sizing_;
};

}  // namespace

std::vector<Sizing> size_options(const Scenario& scenario, const Week& week, std::vector<Value>& values,
                                 std::vector<Diagnostic>& warnings) {
  const RequestMix mix = RequestMix::of(scenario, week);
  std::vector<Sizing> all;

  for (const Option& option : scenario.options) {
    Sizing& sizing = all.emplace_back(
        option.machines() != nullptr ? OptionSizer(scenario, option, mix, values, warnings).size() : Sizing{});
    if (auto reason = why_it_fails_the_requirements(scenario, option, mix)) sizing.why_infeasible = std::move(reason);
  }
  return all;
}

}  // namespace tco
