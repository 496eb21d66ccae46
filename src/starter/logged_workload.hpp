#pragma once

#include "importers/usage/trace.hpp"

namespace tco {

/// Never with three decimals, which could be read as thousands.
std::string mean_text(double mean);

/// A week's weights as a list, a day to a line, where the mean is 100.
std::string curve_yaml(const ByHour& curve, std::string_view indent);

/// The keys of a stream from `input` on, apart from its curve, as lines under `traffic.NAME`.
std::string lengths_yaml(const LoggedStream& stream, const LogFacts& facts);

/// `20 to 90 %/year`.
std::string growth_text(const LoggedGrowth& growth);

/// What a stream's logged rate is multiplied by, to stand for the log's last week.
double level_now(const Trace& trace);

/// Sentences on the log's size, its growth and the rows that were skipped.
std::vector<std::string> log_summary(const Trace& trace, const std::string& file_name);

}  // namespace tco
