#pragma once

#include <vector>

#include "input/source_file.hpp"
#include "sizing/gpu.hpp"
#include "sizing/llm.hpp"

namespace tco {

struct CatalogueFile {
  std::vector<Gpu> gpus;
  std::vector<Llm> llms;
};

/// YAML with entries by id under `gpus` and `llms`. Throws InputError with every error.
CatalogueFile read_catalogue(const Source& source);

}  // namespace tco
