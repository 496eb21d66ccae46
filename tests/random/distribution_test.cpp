#include "random/distribution.hpp"

#include <boost/math/distributions/poisson.hpp>

#include "random/copula.hpp"
#include "random/process.hpp"
#include "support/catch.hpp"

namespace tco::testing {
namespace {

/// Against closed forms. The moments come from integrating the quantile function over the normal score.
void check_distribution(const Distribution& distribution, double p5, double p50, double p95, double mean,
                        double variance) {
  CHECK(distribution.at_score(-kZ95) == near(p5, 1e-6));
  CHECK(distribution.median() == near(p50, 1e-12));
  CHECK(distribution.at_score(kZ95) == near(p95, 1e-6));
  constexpr double kStep = 0.002;
  double first = 0;
  double second = 0;
  for (int i = -5000; i <= 5000; ++i) {
    const double weight = normal_cdf((i + 0.5) * kStep) - normal_cdf((i - 0.5) * kStep);
    const double value = distribution.at_score(i * kStep);
    first += weight * value;
    second += weight * value * value;
  }
  CHECK(first == near(mean, 1e-5));
  CHECK(second - first * first == near(variance, 1e-5));
}

double covariance(const Blend& a, const Blend& b) {
  double sum = 0;
  for (const auto& [name, weight] : a) sum += b.contains(name) ? weight * b.at(name) : 0;
  return sum;
}

}  // namespace

TEST_CASE("each distribution has its closed-form percentiles, mean and variance") {
  check_distribution(Distribution::pert(1, 2, 4), 1.32849717599498, 2.12743752101236, 3.13986215963964, 13.0 / 6,
                     11.0 / 36);
  check_distribution(Distribution::triangular(1, 2, 4), 1.38729833462074, 2.26794919243112, 3.45227744249483, 7.0 / 3,
                     7.0 / 18);
  check_distribution(Distribution::uniform(1, 4), 1.15, 2.5, 3.85, 2.5, 0.75);
  check_distribution(Distribution::normal_between(-1, 3), -1, 1, 3, 1, std::pow(2 / 1.64485362695147, 2));
  const double mean = 4.04001282694573;
  check_distribution(Distribution::lognormal_between(1, 10), 1, 3.16227766016838, 10, mean,
                     mean * mean * std::expm1(std::pow(0.699936169171963, 2)));
}

TEST_CASE("the normal distribution function matches tabulated quantiles") {
  for (const auto& [p, z] : {std::pair{1e-10, -6.36134090240406},
                             {0.001, -3.09023230616781},
                             {0.8, 0.841621233572914},
                             {0.9, 1.2815515655446},
                             {0.95, kZ95},
                             {0.975, 1.95996398454005}}) {
    CHECK(normal_cdf(z) == near(p, 1e-12));
  }
}

TEST_CASE("a choice's median on an even split is the lower") {
  CHECK(Distribution::choice({9, 3}, {1, 1}).median() == 3);
  CHECK(Distribution::choice({1, 2, 3}, {0.1, 0.2, 0.3}).median() == 2);
  CHECK(Distribution::choice({1, 2, 3}, {0, 0, 1}).is_known());
}

TEST_CASE("Poisson quantiles agree with Boost's distribution function") {
  for (const double mean : {0.01, 2.0, 150.0, 5000.0}) {
    const boost::math::poisson poisson(mean);
    for (const double p : {0.013, 0.31, 0.77, 0.9991}) {
      const double count = poisson_quantile(p, mean);
      CHECK(cdf(poisson, count) >= p);
      CHECK((count == 0 || cdf(poisson, count - 1) < p));
    }
  }
}

TEST_CASE("an Ornstein–Uhlenbeck process has its closed-form decay and variance") {
  const Diffusion process{0.3, 12 * std::log(2) / 0.5};
  CHECK(std::pow(process.monthly_persistence(), 24) == near(0.367879441171442));
  CHECK(process.variance(24) == near(0.0778198245087049));
}

TEST_CASE("a copula reproduces its correlations, 1 included") {
  const auto blends = factorise({{"a", "b", 1}, {"a", "c", -0.6}, {"b", "c", -0.6}, {"c", "d", 0.3}}).blends;
  CHECK(covariance(blends.at("a"), blends.at("b")) == near(1));
  CHECK(covariance(blends.at("b"), blends.at("c")) == near(-0.6));
  CHECK(covariance(blends.at("a"), blends.at("d")) == within(0, 1e-12));
  CHECK(covariance(blends.at("d"), blends.at("d")) == near(1));
}

TEST_CASE("impossible correlations are traced to the fewest names") {
  using Names = std::vector<std::vector<std::string>>;
  CHECK(factorise({{"a", "b", 0.9}, {"a", "c", 0.9}, {"b", "c", -0.9}, {"c", "d", 0.1}}).contradictions ==
        Names{{"a", "b", "c"}});
  CHECK(factorise({{"a", "b", 1}, {"a", "c", 0.5}}).contradictions == Names{{"a", "b", "c"}});
}

}  // namespace tco::testing
