#include "core/lane_math.hpp"

#include <random>

#include "support/catch.hpp"

namespace tco::testing {

TEST_CASE("property: the lane functions agree with the C library") {
  std::mt19937_64 random(2);
  for (int i = 0; i < 400; ++i) {
    const double x = std::uniform_real_distribution(-700.0, 700.0)(random) / (i % 2 == 0 ? 1 : 500);
    CHECK(exp(splat(x))[3] == near(std::exp(x), 2e-15));
    CHECK(log(splat(std::exp(x)))[kLanes - 1] == near(std::log(std::exp(x)), 2e-15));
    CHECK(ceil(splat(x))[kLanes - 1] == std::ceil(x));
    const auto small = static_cast<float>(x / 10);
    CHECK(bounded_exp2(splat(small))[0] == near(std::exp2(double{small}), 1e-5));
    const auto angle = static_cast<float>(x / 900);
    CHECK(small_sine(splat(angle))[1] == near(std::sin(double{angle}), 1e-5));
    CHECK(small_cosine(splat(angle))[1] == near(std::cos(double{angle}), 2e-5));
    CHECK(inlined_log(splat(std::exp2(small)))[2] == near(std::log(double{std::exp2(small)}), 1e-5));
  }
}

TEST_CASE("the lane functions keep their edges") {
  CHECK(exp(splat(0.0))[0] == 1);
  CHECK(exp(splat(-1e9))[0] == 0);
  CHECK(std::isinf(exp(splat(1e9))[0]));
  CHECK(bounded_exp2(splat(0.0F))[0] == 1);
  CHECK(std::isinf(bounded_exp2(splat(1e9F))[0]));
  CHECK(log(splat(1.0))[0] == 0);
  CHECK(pow(splat(0.0), 0.5)[0] == 0);
  CHECK(ceil(splat(3.0))[0] == 3);
}

}  // namespace tco::testing
