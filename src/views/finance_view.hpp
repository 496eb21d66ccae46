#pragma once

#include "document/document.hpp"
#include "simulation/result.hpp"

namespace tco {

/// The best option against each other, and the pairs in which one costs more up front.
Table returns_table(const Result& result, const Language& say);
/// `i` indexes the result's feasible options.
Paragraph downtime_of(const Result& result, std::size_t i, const Language& say);

}  // namespace tco
