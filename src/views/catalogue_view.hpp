#pragma once

#include <vector>

#include "document/document.hpp"
#include "sizing/catalogue.hpp"

// What `tco models` prints.
namespace tco {

/// With few entries, each has its source beside it.
Document catalogue_view(const std::vector<Gpu>& gpus, const std::vector<Llm>& llms);
std::string catalogue_json(const std::vector<Gpu>& gpus, const std::vector<Llm>& llms);

}  // namespace tco
