#include <fmt/format.h>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "document/wrap.hpp"
#include "views/json.hpp"
#include "views/shared.hpp"

namespace tco {
namespace {

/// Whole lines, whatever the text holds.
std::string yaml_comment(std::string_view text) {
  constexpr std::size_t kColumns = 110;
  std::string comment;
  for (const std::string& line : wrap(text, kColumns)) comment += "# " + line + "\n";
  return comment;
}

/// Never with three decimals, which could be read as thousands.
std::string mean_text(double mean) {
  return mean < 1 ? plain_number(mean, 3) : plain_number(std::round(mean * 10) / 10, 15);
}

std::string curve_yaml(const std::array<double, kHoursPerWeek>& curve) {
  constexpr std::array kDays = {"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"};
  std::string yaml = "      curve: [ # By hour from 00:00, where the week's mean is 100.\n";
  for (std::size_t day = 0; day < kDays.size(); ++day) {
    const auto weights = map_each(std::span(curve).subspan(day * kHoursPerDay, kHoursPerDay),
                                  [](double weight) { return fmt::format("{:.0f}", 100 * weight); });
    yaml += fmt::format("        {}{} # {}\n", join(weights, ", "), day + 1 < kDays.size() ? "," : "]", kDays.at(day));
  }
  return yaml;
}

}  // namespace

std::string workload_yaml(const Trace& trace, const std::string& file_name) {
  const std::string span =
      trace.hours < 48 ? plain_number(trace.hours, 2) + " h" : plain_number(trace.hours / kHoursPerDay, 3) + " days";
  std::string yaml = yaml_comment(fmt::format("From {}: {} requests in {}.", file_name, grouped(trace.requests), span));
  for (const std::string& gap : in_english(trace.gaps)) yaml += yaml_comment(gap);
  yaml += yaml_comment(fmt::format("It does not show growth or seasons{}.",
                                   trace.cached ? "" : ", nor how much input a prompt cache would hold"));
  if (trace.longest > 3 * (trace.input + trace.output))
    yaml += yaml_comment(
        "Latency is judged on a stream's average request, and some here are far longer; give those a stream of their "
        "own.");
  yaml += "workload:\n";
  if (trace.longest > 0) yaml += fmt::format("  context: {:.0f} tokens # The longest request.\n", trace.longest);
  yaml +=
      fmt::format("  traffic:\n    logged:\n      requests: {} /day\n      input: {} tokens\n      output: {} tokens\n",
                  mean_text(trace.requests_per_day), mean_text(trace.input), mean_text(trace.output));
  if (trace.cached) yaml += fmt::format("      cached: {} %\n", mean_text(100 * *trace.cached));
  return yaml + (trace.curve ? curve_yaml(*trace.curve) : "      curve: flat\n");
}

std::string trace_json(const Trace& trace) {
  return to_json_text({{"format", 1},
                       {"requests", trace.requests},
                       {"hours", trace.hours},
                       {"requests_per_day", trace.requests_per_day},
                       {"input_tokens", trace.input},
                       {"output_tokens", trace.output},
                       {"longest_tokens", trace.longest > 0 ? Json(trace.longest) : Json()},
                       {"cached", or_null(trace.cached)},
                       {"curve", or_null(trace.curve)},
                       {"warnings", in_english(trace.gaps)}});
}

}  // namespace tco
