#pragma once

#include <filesystem>
#include <string_view>

#include "input/files.hpp"
#include "sizing/catalogue.hpp"

namespace tco {

/// Whether it is the name of a `config.json` or of a GGUF file.
bool names_model_file(std::string_view name);

/// From the catalogue, or from that file in `folder`. Throws TextError or InputError.
Llm llm_named(std::string_view name, const Catalogue& catalogue, const Files& files,
              const std::filesystem::path& folder = {});

}  // namespace tco
