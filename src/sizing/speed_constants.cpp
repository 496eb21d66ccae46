#include "sizing/speed_constants.hpp"

#include "core/ranges.hpp"
#include "input/yaml.hpp"

namespace tco {
namespace {

const Node& speed_section(bool of_llama_cpp) {
  static const NodePtr file = builtin_yaml("models/speed.yaml");
  return (*file)[of_llama_cpp ? "llama_cpp" : "servers"];
}

}  // namespace

std::vector<std::pair<std::string, double*>> SpeedConstants::entries(bool of_llama_cpp) {
  using Entries = std::vector<std::pair<std::string, double*>>;
  Family& family = of_llama_cpp ? static_cast<Family&>(llama_cpp) : servers;
  Entries all = {{"bandwidth", &family.bandwidth},
                 {"hbm", &family.hbm},
                 {"cache_bandwidth", &family.cache_bandwidth},
                 {"layer_us", &family.layer_us},
                 {"expert_layer_us", &family.expert_layer_us},
                 {"expert_spread", &family.expert_spread},
                 {"compute", &family.compute},
                 {"expert_compute", &family.expert_compute},
                 {"attention", &family.attention},
                 {"tflops_cap", &family.tflops_cap},
                 {"pipeline", &family.pipeline}};
  const Entries own =
      of_llama_cpp ? Entries{{"apple_layer", &llama_cpp.apple_layer}, {"apple_compute", &llama_cpp.apple_compute},
                             {"amd_compute", &llama_cpp.amd_compute}, {"prompt_layer_us", &llama_cpp.prompt_layer_us},
                             {"hop_us", &llama_cpp.hop_us},           {"batch_compute", &llama_cpp.batch_compute},
                             {"batch_power", &llama_cpp.batch_power}}
                   : Entries{{"narrow_compute", &servers.narrow_compute},
                             {"unpacked_bandwidth", &servers.unpacked_bandwidth},
                             {"unpacked_compute", &servers.unpacked_compute},
                             {"request_us", &servers.request_us},
                             {"trtllm_overhead", &servers.trtllm_overhead},
                             {"bridge_us", &servers.bridge_us},
                             {"pcie_us", &servers.pcie_us},
                             {"bridge", &servers.bridge},
                             {"pcie", &servers.pcie},
                             {"cache_fill", &servers.cache_fill},
                             {"first_token_ms", &servers.first_token_ms},
                             {"prompts_ahead", &servers.prompts_ahead},
                             {"trtllm_prompts_ahead", &servers.trtllm_prompts_ahead}};
  append(all, own);
  return all;
}

const SpeedConstants& SpeedConstants::builtin() {
  static const SpeedConstants constants = [] {
    SpeedConstants read;
    for (const bool of_llama_cpp : {true, false}) {
      for (const auto& [key, constant] : read.entries(of_llama_cpp))
        *constant = speed_section(of_llama_cpp)[key]["fitted"].number().value();
    }
    return read;
  }();
  return constants;
}

double speed_error(bool of_llama_cpp, bool of_prompts, bool is_calibrated) {
  return speed_section(
             of_llama_cpp)[of_prompts ? "prompt_error" : "generation_error"][is_calibrated ? "calibrated" : "alone"]
      .number()
      .value();
}

}  // namespace tco
