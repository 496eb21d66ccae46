#pragma once

#include <string_view>
#include <vector>

#include "input/source_file.hpp"
#include "sizing/gpu.hpp"
#include "sizing/llm.hpp"

namespace tco {

/// The GPUs and LLMs that can be named: those built in, and the user's own.
class Catalogue {
 public:
  /// An entry replaces one of the same id. Throws InputError.
  void add(const Source& file);

  [[nodiscard]] std::vector<Gpu> gpus() const;
  [[nodiscard]] std::vector<Llm> llms() const;

  /// By id, name or the way people say it: `3090`. Throws TextError if none or several fit.
  [[nodiscard]] Gpu gpu(std::string_view name) const;

  /// By id or Hugging Face name. Throws TextError.
  [[nodiscard]] Llm llm(std::string_view name) const;

  /// The files that were added.
  [[nodiscard]] const std::vector<Source>& sources() const { return sources_; }

 private:
  std::vector<Source> sources_;
  std::vector<Gpu> own_gpus_;
  std::vector<Llm> own_llms_;
};

/// A dense model of this size, shaped like the nearest recent one that is built in.
Llm llm_of_size(double parameters);

/// A model's name without its owner, and without words that leave its shape alone, such as `Instruct`; squashed.
std::string bare_model_name(std::string_view name);

}  // namespace tco
