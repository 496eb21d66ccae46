#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/quantity.hpp"
#include "scenario/read/reading.hpp"
#include "scenario/value_kinds.hpp"

// Scalars and lists of scalars, checked against a key's units and range. Each gives nothing after an error.
namespace tco {

/// `600 EUR` or `500 to 800 EUR`. A rate of change or a volatility comes as a share per its period, not per hour.
std::optional<QuantityText> read_quantity_or_range(Reading& reading, const Cursor& cursor, const ValueKind& kind);

/// Why the key cannot take the quantity, if it cannot.
std::optional<Message> quantity_problem(const Reading& reading, const Cursor& cursor, const Quantity& quantity,
                                        const ValueKind& kind);

/// Quantities that all have one currency and one dimension.
std::optional<std::vector<Quantity>> read_quantities(Reading& reading, const Cursor& list, const ValueKind& kind);

/// Plain numbers, as many as one of `sizes` says.
std::optional<std::vector<double>> read_weights(Reading& reading, const Cursor& list,
                                                const std::vector<std::size_t>& sizes);

/// Reports weights that sum to zero, and returns whether they are usable.
bool has_weight(Reading& reading, const Cursor& cursor, std::span<const double> weights);

}  // namespace tco
