#pragma once

#include "input/files.hpp"
#include "sizing/catalogue.hpp"

namespace tco {

/// The text model of a `config.json`. Throws InputError if it is incomplete, or of a kind that cannot be sized.
Llm read_hugging_face_config(const Source& source);

/// From the catalogue or, if the name ends in `.json`, from that file in `folder`. Throws TextError or InputError.
Llm llm_named(std::string_view name, const Catalogue& catalogue, const Files& files,
              const std::filesystem::path& folder = {});

}  // namespace tco
