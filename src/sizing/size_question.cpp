#include "sizing/size_question.hpp"

#include <algorithm>
#include <tuple>
#include "core/sorting.hpp"

namespace tco {

std::vector<SizeQuestion> SizeQuestion::on_cards_that_fit(const std::vector<Gpu>& cards,
                                                          std::optional<double> gpus) const {
  constexpr double kMostCards = 8;
  std::vector<SizeQuestion> found;
  for (const Gpu& card : cards) {
    SizeQuestion one = *this;
    one.deployment.gpu = card;
    const auto count = gpus ? gpus : fewest_cards(one.deployment, concurrency, kMostCards);
    one.deployment.gpus = count.value_or(1);
    one.deployment =
        deployment.llm.is_encoder() ? one.deployment.as_encoder() : with_least_offload(one.deployment, concurrency);
    if (count && !one.deployment.contradiction() && one.fits()) found.push_back(std::move(one));
  }
  const auto order = [](const SizeQuestion& one) {
    return std::tuple(one.deployment.gpus, one.deployment.gpu.memory, one.deployment.gpu.bandwidth);
  };
  sort_stably(found, [&](const auto& a, const auto& b) { return order(a) < order(b); });
  return found;
}

}  // namespace tco
