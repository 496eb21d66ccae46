#include "cli/scenario_flags.hpp"

#include <fmt/core.h>

#include <limits>
#include <ostream>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "scenario/read_scenario.hpp"

namespace tco {

std::vector<Flag> with_scenario_flags(std::vector<Flag> own) {
  own.push_back({"set", "PATH=VALUE", "Replace the value at a dotted path; `null` removes it. Repeatable.", true});
  own.push_back({"as-of", "DATE", "The decision's date, in place of `as_of`."});
  return own;
}

std::vector<Flag> with_simulation_flags(std::vector<Flag> own) {
  own = with_scenario_flags(std::move(own));
  own.push_back({"trials", "N", "How many futures to draw (default 100000)."});
  own.push_back({"seed", "N", "Another seed draws other futures (default 1)."});
  own.push_back({"threads", "N", "The result is the same for any number (default: every core)."});
  return own;
}

Scenario load_scenario(const Arguments& arguments, const Environment& environment) {
  const auto as_of = arguments.date("as-of");
  const auto trials = arguments.whole_number("trials", 1, limits::kTrials);
  const auto seed = arguments.whole_number("seed", 0, std::numeric_limits<std::uint64_t>::max());
  Document document = Document::load(arguments.operands().front());
  for (const std::string& assignment : arguments.all("set")) {
    const auto equals = assignment.find('=');
    if (equals == std::string::npos) {
      throw UsageError(fmt::format("`--set` takes PATH=VALUE, as in `--set 'horizon=5 years'`, and {} has no `=`",
                                   ticked(assignment)));
    }
    document.set(std::string(trim(assignment.substr(0, equals))), assignment.substr(equals + 1));
  }
  if (as_of) document.set("as_of", as_of->iso());
  Scenario scenario = read_scenario(document, environment.today);
  scenario.trials = trials.value_or(scenario.trials);
  scenario.seed = seed.value_or(scenario.seed);
  return scenario;
}

std::size_t thread_count(const Arguments& arguments, const Environment& environment) {
  return arguments.whole_number("threads", 1, limits::kThreads).value_or(environment.cores);
}

void print_warnings(const std::vector<Diagnostic>& warnings, const Environment& environment) {
  environment.out.flush();
  if (environment.err_is_terminal && !warnings.empty()) environment.err << '\n';
  for (const Diagnostic& warning : warnings) environment.err << "warning: " << warning.one_line() << '\n';
}

}  // namespace tco
