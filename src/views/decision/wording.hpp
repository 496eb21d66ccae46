#pragma once

#include "analysis/report_data.hpp"
#include "document/language.hpp"

namespace tco {

// How a procurement report names things.

/// `rig · staff · time` for `options.rig.staff.time`. The user's own names stay as they are.
std::string input_name(const KeyPath& path, const Language& say, bool names_option = true);
std::string factor_name(const Factor& factor, const Language& say);
std::string line_name(const OptionFindings& option, const std::string& line, const Language& say);
/// Its median, or all of its schedule.
std::string written_value(const Input& input, const Language& say);

/// A price's audit status; or else whether the value is a default, an estimate, sourced or assumed.
std::string status_of(const ReportData& data, std::size_t index, const Language& say);

}  // namespace tco
