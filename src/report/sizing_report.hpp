#pragma once

#include "costs/base_case.hpp"
#include "report/json.hpp"
#include "report/report.hpp"

// What a scenario's sizing found, for the feasible options.
namespace tco {

/// Empty if no option is sized.
Report sizing_report(const Plan& plan, const BaseCase& base);

/// Null if the option is not sized.
Json sizing_json(const Plan& plan, const BaseCase& base, std::size_t option);

/// Its files, and what the user noted beside them.
std::string benchmark_facts(const Benchmark& benchmark);
Json memory_json(const Deployment& deployment, double requests);

}  // namespace tco
