#include "sizing/power.hpp"

#include <array>

#include "input/yaml.hpp"

namespace tco {

PowerEstimate PowerEstimate::of(const Gpu& gpu, double gpus, double working_at_once) {
  constexpr std::array kHosts = {"desktop", "server", "unified"};
  static const NodePtr file = builtin_yaml("models/power.yaml");
  const Node& host = (*file)[kHosts.at(static_cast<std::size_t>(gpu.host))];
  const auto watts = [&](const char* state, double cards) {
    return host["host_watts"].number().value() + host[state].number().value() * gpu.watts * cards;
  };
  const double waiting = (gpus - working_at_once) * (*file)["waiting"].number().value();
  return {watts("load", working_at_once + waiting), watts("idle", gpus), watts("peak", gpus),
          (*file)["spread"].number().value()};
}

}  // namespace tco
