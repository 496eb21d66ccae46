#include "sizing/benchmark_runs.hpp"

#include <cmath>
#include <set>
#include <tuple>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/sorting.hpp"
#include "core/text.hpp"
#include "messages/sizing.hpp"
#include "sizing/memory.hpp"
#include "sizing/speed.hpp"

namespace tco {
namespace {

/// A setting of llama.cpp about which a deployment has a say.
struct SizedSetting {
  const char* name;
  std::string_view key;  ///< The option's key that describes it; empty if none does.
  double (*distance)(const std::string& value, const Deployment& deployment);  ///< 0 if they agree.
};

double is_switched_on(const std::string& value, const Deployment& /*deployment*/) { return value == "0" ? 0 : 1; }

double is_other_cache(const std::string& value, const Deployment& deployment) {
  return value == deployment.cache_name() ? 0 : 1;
}

/// A negative count stands for all.
double layers_counted(const std::string& value, const Deployment& deployment) {
  const double count = to_number(value).value_or(-1);
  return count < 0 ? deployment.llm.layers : std::min(count, deployment.llm.layers);
}

/// Those that change the speed most come first.
const std::vector<SizedSetting>& sized_settings() {
  using Text = const std::string&;
  static const std::vector<SizedSetting> settings = {
      {"backends", "", [](Text value, const Deployment&) { return value == "CPU" ? 1.0 : 0.0; }},
      {"devices", "", [](Text value, const Deployment&) { return value == "none" ? 1.0 : 0.0; }},
      {"embeddings", "", is_switched_on},
      {"n_gpu_layers", "offload",
       [](Text value, const Deployment& sized) {
         return std::abs(sized.llm.layers - sized.offload.layers.value_or(0) - layers_counted(value, sized));
       }},
      {"no_kv_offload", "", is_switched_on},
      {"tensor_buft_overrides", "offload",
       [](Text value, const Deployment& sized) {
         return value.find("=CPU") != std::string::npos && !sized.offload.is_used() ? 1.0 : 0.0;
       }},
      {"n_cpu_moe", "offload",
       [](Text value, const Deployment& sized) {
         return sized.llm.experts > 0 ? std::abs(sized.offload.experts.value_or(0) - layers_counted(value, sized)) : 0;
       }},
      {"split_mode", "split",
       [](Text value, const Deployment& sized) {
         const bool agrees = value != "none" && (value == "layer") == (sized.split() == Split::layer);
         return sized.cards() == 1 || agrees ? 0.0 : 1.0;
       }},
      {"type_k", "cache", is_other_cache},
      {"type_v", "cache", is_other_cache}};
  return settings;
}

/// The measurements that one tool took with the same settings.
struct BenchmarkRun {
  std::vector<const Measurement*> measurements;
  std::vector<double> distances{};  ///< By sized setting, and last that of the model's file.
  double seconds = 0;               ///< For a usual request.

  [[nodiscard]] const Measurement& first() const { return *measurements.front(); }
  [[nodiscard]] const BenchmarkSettings& settings() const { return first().settings; }
  [[nodiscard]] std::string value_of(const std::string& name) const {
    return settings().contains(name) ? settings().at(name).value : "";
  }
};

std::vector<double> distances_of(const BenchmarkRun& run, const Deployment& deployment) {
  auto distances = map_each(sized_settings(), [&](const SizedSetting& setting) {
    const std::string value = run.value_of(setting.name);
    // Patterns may have moved the experts, and how many is not known.
    const bool is_unknown = setting.name == std::string_view("n_cpu_moe") && value == "0" &&
                            run.value_of("tensor_buft_overrides").find("=CPU") != std::string::npos;
    return value.empty() || is_unknown ? 0 : setting.distance(value, deployment);
  });
  // Files of about the same size pass as the same model. `Q4_K - Medium` starts as `Q4_K_M` does.
  const bool is_in_format =
      squashed(run.first().model).find(squashed(deployment.quantization.name)) != std::string::npos;
  distances.push_back(is_in_format ? 0 : 1);
  return distances;
}

double seconds_for_usual_request(const BenchmarkRun& run, const SpeedModel& model) {
  constexpr double kInput = 512;
  constexpr double kOutput = 128;
  const auto over_estimate = [&](bool of_prompts) {
    double sum = 0;
    double count = 0;
    for (const Measurement* one : run.measurements) {
      if ((one->kind == Measurement::Kind::prompt) != of_prompts) continue;
      sum += std::log(one->seconds / (of_prompts ? model.lone_prompt(one->input, one->depth)
                                                 : model.step(one->concurrency, one->depth + one->output / 2)));
      ++count;
    }
    return std::exp(sum / std::max(1.0, count));
  };
  return over_estimate(true) * model.lone_prompt(kInput) + over_estimate(false) * kOutput * model.step(1, kInput);
}

/// The best first.
std::vector<BenchmarkRun> ranked_runs(const Deployment& deployment, const std::vector<Measurement>& measurements) {
  std::vector<BenchmarkRun> runs;
  std::map<std::string, std::size_t> indices;
  for (const Measurement& one : measurements) {
    std::string identity = one.tool;
    for (const auto& [name, setting] : one.settings) identity += "\n" + name + "=" + setting.value;
    const auto [entry, is_new] = indices.try_emplace(identity, runs.size());
    if (is_new) runs.emplace_back();
    runs[entry->second].measurements.push_back(&one);
  }
  const SpeedModel model(deployment);
  for (BenchmarkRun& run : runs) {
    run.distances = distances_of(run, deployment);
    run.seconds = seconds_for_usual_request(run, model);
  }
  sort_stably(runs, [](const BenchmarkRun& a, const BenchmarkRun& b) {
    return std::tie(a.distances, a.seconds) < std::tie(b.distances, b.seconds);
  });
  return runs;
}

/// The settings that the worse run varies, if the better one takes its place. A run that is as like the deployment, and
/// has other tests, adds to it instead.
std::vector<std::string> settings_replaced(const BenchmarkRun& better, const BenchmarkRun& worse) {
  const bool is_as_like = better.distances == worse.distances;
  const auto test_of = [&](const Measurement* one) {
    return std::tuple(one->kind, is_as_like ? one->depth : 0, is_as_like ? one->concurrency : 0);
  };
  const auto listed_tests = map_each(better.measurements, test_of);
  const std::set tests(listed_tests.begin(), listed_tests.end());
  if (better.first().tool != worse.first().tool ||
      std::ranges::none_of(worse.measurements, [&](const Measurement* one) { return tests.contains(test_of(one)); }))
    return {};
  std::vector<std::string> names;
  for (const BenchmarkRun* run : {&better, &worse}) {
    for (const auto& entry : run->settings()) {
      const std::string& name = entry.first;
      if (better.value_of(name) != worse.value_of(name)) add_once(names, name);
    }
  }
  return names;
}

std::string setting_text(const BenchmarkSetting& setting) { return ticked(setting.title + " = " + setting.value); }

void warn_of_other_settings(const BenchmarkRun& run, Diagnostics& diagnostics) {
  for (std::size_t i = 0; i < sized_settings().size(); ++i) {
    if (run.distances[i] == 0) continue;
    const SizedSetting& sized = sized_settings()[i];
    const Message cure =
        sized.key.empty() ? msg::measure_without_setting() : msg::describe_setting_or_measure(sized.key);
    diagnostics.warn(run.first().where,
                     msg::benchmark_of_other_setting(setting_text(run.settings().at(sized.name)), cure));
  }
}

/// `varied` has the title of each setting, by its name.
void warn_of_choice(const BenchmarkRun& run, const std::map<std::string, std::string>& varied,
                    Diagnostics& diagnostics) {
  std::vector<std::string> titles;
  std::vector<std::string> chosen;
  for (const auto& [name, title] : varied) {
    titles.push_back(ticked(title));
    chosen.push_back(setting_text({title, run.settings().contains(name) ? run.value_of(name) : "default"}));
  }
  diagnostics.warn(run.first().where, msg::benchmark_varies_settings(listed(titles), listed(chosen)));
}

}  // namespace

std::vector<Measurement> runs_like(const Deployment& deployment, const std::vector<Measurement>& measurements,
                                   Diagnostics& diagnostics) {
  if (measurements.empty()) return {};
  const auto runs = ranked_runs(with_least_offload(deployment, deployment.replicas), measurements);
  std::vector<bool> is_replaced(runs.size());
  std::set<const Measurement*> used;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    if (is_replaced[i]) continue;
    std::map<std::string, std::string> varied;
    for (std::size_t j = i + 1; j < runs.size(); ++j) {
      for (const std::string& name :
           is_replaced[j] ? std::vector<std::string>() : settings_replaced(runs[i], runs[j])) {
        varied.try_emplace(name, runs[runs[j].settings().contains(name) ? j : i].settings().at(name).title);
        is_replaced[j] = true;
      }
    }
    if (!varied.empty()) warn_of_choice(runs[i], varied, diagnostics);
    warn_of_other_settings(runs[i], diagnostics);
    used.insert(runs[i].measurements.begin(), runs[i].measurements.end());
  }
  std::vector<Measurement> kept;
  for (const Measurement& one : measurements) {
    if (used.contains(&one)) kept.push_back(one);
  }
  return kept;
}

}  // namespace tco
