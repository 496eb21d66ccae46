#include "sizing/quantization.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "input/yaml.hpp"
#include "messages/sizing.hpp"

namespace tco {

const std::vector<Quantization>& Quantization::all() {
  static const std::vector<Quantization> formats = [] {
    std::vector<Quantization> read;
    const NodePtr file = builtin_yaml("models/quantizations.yaml");
    for (const Member& member : file->members) {
      const Node& entry = *member.value;
      const double bits = entry["bits"].number().value();
      Quantization& format = read.emplace_back(Quantization{member.key,
                                                            {},
                                                            bits,
                                                            entry["head"].number().value_or(std::max(bits, 16.0)),
                                                            entry["nominal"].number().value_or(bits),
                                                            entry["arithmetic"].number().value_or(16),
                                                            entry["gguf"].is_scalar(),
                                                            entry["experts_only"].is_scalar(),
                                                            entry["usual"].is_scalar()});
      for (const NodePtr& alias : entry["aliases"].items) format.aliases.push_back(alias->text);
    }
    return read;
  }();
  return formats;
}

const Quantization& Quantization::named(std::string_view name) {
  const auto is_it = [wanted = squashed(name)](const std::string& known) { return squashed(known) == wanted; };
  std::vector<std::string> names;
  for (const Quantization& format : all()) {
    if (is_it(format.name) || std::ranges::any_of(format.aliases, is_it)) return format;
    names.push_back(format.name);
  }
  const auto meant = nearest(upper(name), names);
  throw TextError(
      msg::unknown_quantization(ticked(name), meant ? msg::did_you_mean(ticked(*meant)) : msg::usual_quantizations()));
}

}  // namespace tco
