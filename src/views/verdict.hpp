#pragma once

#include "document/document.hpp"
#include "simulation/result.hpp"

namespace tco {

/// The answer in a sentence, and how sure it is.
Paragraph verdict(const Result& result);

}  // namespace tco
