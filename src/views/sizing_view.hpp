#pragma once

#include "costs/base_case.hpp"
#include "document/document.hpp"
#include "views/json.hpp"

// What a scenario's sizing found, for the feasible options.
namespace tco {

/// Empty if no option is sized.
Document sizing_view(const Plan& plan, const BaseCase& base);

/// Null if the option is not sized.
Json sizing_json(const Plan& plan, const BaseCase& base, std::size_t option);

/// Its files, and what the user noted beside them.
std::string benchmark_facts(const Benchmark& benchmark);
Json memory_json(const Deployment& deployment, double requests);

}  // namespace tco
