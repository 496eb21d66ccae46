#pragma once

#include "input/source_file.hpp"
#include "sizing/llm.hpp"

namespace tco {

/// The text model of a `config.json`. Throws InputError if it is incomplete, or of a kind that cannot be sized.
Llm read_hugging_face_config(const Source& source);

}  // namespace tco
