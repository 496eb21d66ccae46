#pragma once

#include <string>

#include "analysis/audit.hpp"
#include "document/document.hpp"

// What `tco audit` prints.
namespace tco {

Document audit_view(const Audit& audit);
std::string audit_json(const Audit& audit);

}  // namespace tco
