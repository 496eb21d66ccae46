#pragma once

#include <string>

#include "document/document.hpp"
#include "simulation/result.hpp"

// What `tco run` prints.
namespace tco {

Document run_view(const Result& result);
std::string run_json(const Result& result);
std::string run_csv(const Result& result);
/// The date, the currency, the inputs and the settings, as JSON.
std::string resolved_inputs_text(const Scenario& scenario);

/// "25", "never"; "12–never".
std::string median_text(const BreakEven& months);
std::string range_text(const BreakEven& months);

/// "1", "1→3"; "-" for an API.
std::string machines_text(const BaseOption& base);

std::string discount_text(const Value& rate);
/// "36 months from 2026-12-01, in EUR, discounted at 4 %/year".
std::string terms_of(const Scenario& scenario);

/// The scenario's name over its terms and the trials of each of a what-if's runs.
Title what_if_title(const Scenario& scenario);

/// Each infeasible option with its reason; empty if there are none.
Document ruled_out(const Scenario& scenario, const BaseCase& base);

}  // namespace tco
