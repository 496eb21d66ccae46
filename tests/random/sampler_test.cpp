#include "random/sampler.hpp"

#include <algorithm>
#include <set>

#include "random/sobol.hpp"
#include "simulation/moments.hpp"
#include "support/helpers.hpp"

namespace tco::testing {
namespace {

constexpr double kRootOfSamples = kSanitized ? 40 : 180;
constexpr auto kSamples = static_cast<std::size_t>(kRootOfSamples * kRootOfSamples);

/// The costs `a` and `b`, each in every trial at the horizon.
std::array<std::vector<double>, 2> sample_pair(int months, const std::string& a, const std::string& b = "1 EUR",
                                               const std::string& rho = "0") {
  const Plan plan = Plan::of(scenario_of(
      "horizon: " + std::to_string(months) + " months\noptions: {x: {kind: api, costs: {a: " + a + ", b: " + b +
      "}}}\ncorrelations: [{between: [options.x.costs.a, options.x.costs.b], rho: " + rho + "}]"));
  Sampler sampler(plan.model, plan.model.order, plan.scenario.months, Seed{7});
  std::array<std::vector<double>, 2> samples;
  for (std::size_t trial = 0; trial < kSamples; trial += kLanes) {
    sampler.start(trial);
    while (sampler.t() < plan.scenario.months) sampler.advance();
    for (std::size_t i = 0; i < 2 * kLanes; ++i)
      samples[i / kLanes].push_back(sampler[plan.scenario.options[0].costs[i / kLanes].value][i % kLanes]);
  }
  return samples;
}

double share_below(const std::vector<double>& samples, double limit) {
  return static_cast<double>(std::count_if(samples.begin(), samples.end(), [&](double x) { return x <= limit; })) /
         kSamples;
}

Near share_of(double p) { return within(p, 5 * std::sqrt(p * (1 - p)) / kRootOfSamples); }

double correlation_of(const std::array<std::vector<double>, 2>& samples) {
  const Moments a(samples[0]);
  const Moments b(samples[1]);
  double sum = 0;
  for (std::size_t i = 0; i < kSamples; ++i) sum += (samples[0][i] - a.mean()) * (samples[1][i] - b.mean());
  return sum / kSamples / a.sd() / b.sd();
}

std::vector<double> logarithms(std::vector<double> samples) {
  for (double& sample : samples) sample = std::log(sample);
  return samples;
}

}  // namespace

TEST_CASE("each set of Sobol points has one in every stratum, and the normal's quantiles are the tables'") {
  std::vector<std::size_t> strata;
  for (std::uint64_t first = Seed::kStrata; first < 2 * Seed::kStrata; first += kLanes) {
    const Lanes z = Streams({7, true}, first).normal(StreamKey::of("a", "draw"));
    for (std::size_t lane = 0; lane < kLanes; ++lane)
      strata.push_back(static_cast<std::size_t>(std::erfc(-z[lane] / std::sqrt(2.0)) / 2 * Seed::kStrata));
  }
  CHECK(std::set(strata.begin(), strata.end()).size() == Seed::kStrata);
  CHECK(normal_quantile(splat(0.95))[0] == near(1.6448536269514722, 1e-8));
  CHECK(normal_quantile(splat(0.001))[0] == near(-3.090232306167813, 1e-8));
}

TEST_CASE("Sobol points keep a moving price's mean and spread, and make the mean surer") {
  ScenarioFile file = file_of(R"(
horizon: 10 months
options: {a: {kind: api, costs: {fee: {value: 100 EUR, at: 10 months, volatility: 50 %/year}}}}
)");
  file.run = {.trials = kSanitized ? 2048 : 16'384, .is_stratified = true};
  const OptionSummary total = Result::of(file, {}).summary.options.front();
  const double sd = 100 * std::sqrt(std::expm1(0.25 * 10 / 12));
  CHECK(total.mean == within(100, 5 * total.standard_error));
  CHECK(total.sd == near(sd, 0.05));
  CHECK(total.standard_error < 0.3 * sd / std::sqrt(static_cast<double>(file.run.trials)));
}

TEST_CASE("Philox gives Random123's known answers in every lane") {
  const FourWords zeros = philox({}, 0);
  const Words ones = splat(0xFFFFFFFFU);
  const FourWords full = philox({ones, ones, ones, ones}, ~std::uint64_t{0});
  for (std::size_t lane = 0; lane < kLanes; ++lane) {
    CHECK(std::array{zeros[0][lane], zeros[1][lane], zeros[2][lane], zeros[3][lane]} ==
          std::array{0x5f6fb709U, 0x0d893f64U, 0x4f121f81U, 0x4f730a48U});
    CHECK(std::array{full[0][lane], full[1][lane], full[2][lane], full[3][lane]} ==
          std::array{0x5207ddc2U, 0x45165e59U, 0x4d8ee751U, 0x8c52f662U});
  }
}

TEST_CASE("draws are normal, out to the tails") {
  const auto samples = sample_pair(1, "{normal: [0 EUR, 1 EUR]}")[0];
  for (const double z : {-3.0, -1.5, -0.3, 0.0, 0.7, 2.0, 3.0})
    CHECK(share_below(samples, z) == share_of(normal_cdf(z)));
}

TEST_CASE("trend and volatility make a geometric Brownian motion") {
  // A continuous drift of -0.25 is a yearly change of exp(-0.25) - 1.
  const auto samples = sample_pair(60, "{value: 1 EUR, trend: -22.11992169285951 %, volatility: 35 %}")[0];
  CHECK(Moments(samples).mean() == within(0.28650479686019, 5 * std::sqrt(0.0693649622276278) / kRootOfSamples));
  CHECK(share_below(samples, 0.0582185304088996) == share_of(0.05));
  CHECK(share_below(samples, 0.21092556083565) == share_of(0.5));
  CHECK(share_below(samples, 0.764182673478007) == share_of(0.95));
}

TEST_CASE("a half-life bounds the variance, and leaves the mean alone") {
  const auto samples = sample_pair(24, "{value: 1 EUR, volatility: 30 %, half_life: 1.3862943611 years}")[0];
  CHECK(Moments(logarithms(samples)).sd() == near(std::sqrt(0.0778198245087049), 4 / kRootOfSamples));
  CHECK(Moments(samples).mean() == within(1, 1.5 / kRootOfSamples));
}

TEST_CASE("jumps are a compound Poisson process") {
  const auto halvings = sample_pair(12, "{value: 1 EUR, jumps: {rate: 2 /year, size: -50 %}}")[0];
  CHECK(share_below(halvings, 0.75) == share_of(1 - std::exp(-2)));
  CHECK(share_below(halvings, 0.375) == share_of(1 - 3 * std::exp(-2)));
  const auto steps = sample_pair(12, "{value: 1 EUR, jumps: {rate: 24 /year, size: -20 to 25 %}}")[0];
  CHECK(Moments(logarithms(steps)).sd() == near(std::sqrt(24) * std::log(1.25) / kZ95, 4 / kRootOfSamples));
}

TEST_CASE("a correlation links shocks, draws and trends") {
  const double tolerance = 6 / kRootOfSamples;
  const auto paths = sample_pair(60, "{value: 1 EUR, volatility: 25 %}", "{value: 1 EUR, volatility: 35 %}", "0.6");
  CHECK(correlation_of(paths) == within(0.539139734376174, 1.5 * tolerance));
  // Between uniform values, Pearson's coefficient is Spearman's.
  const std::string uniform = "{uniform: [0 EUR, 1 EUR]}";
  CHECK(correlation_of(sample_pair(1, uniform, uniform, "0.5")) == within(0.482583739530997, tolerance));
  CHECK(correlation_of(sample_pair(1, uniform, uniform, "0.517638090205041")) == within(0.5, tolerance));
  const std::string drifting = "{value: 1 EUR, trend: -10 to 10 %}";
  CHECK(correlation_of(sample_pair(12, drifting, drifting, "-0.7")) == within(-0.7, tolerance));
  CHECK(correlation_of(sample_pair(12, drifting, drifting)) == within(0, tolerance));
}

TEST_CASE("Student's t has the tables' 95th percentiles") {
  CHECK(student_t_95(1) == within(6.314, 0.0005));
  CHECK(student_t_95(10) == within(1.812, 0.0005));
  CHECK(student_t_95(120) == within(1.658, 0.0005));
}

}  // namespace tco::testing
