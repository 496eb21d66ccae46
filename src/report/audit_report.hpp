#pragma once

#include <string>

#include "analysis/audit.hpp"
#include "report/report.hpp"

// What `tco audit` prints.
namespace tco {

Report audit_report(const Audit& audit);
std::string audit_json(const Audit& audit);

}  // namespace tco
