#pragma once

#include "report/report.hpp"
#include "simulation/result.hpp"

namespace tco {

/// Whether the two best options are so near that a decision should not rest on their order.
bool is_too_close_to_call(const Result& result);

/// The answer in a sentence, and how sure it is.
Paragraph verdict(const Result& result);

}  // namespace tco
