#pragma once

#include <string>
#include <vector>

#include "core/date.hpp"
#include "document/sheet.hpp"

namespace tco {

/// `made_on` stands in for the clock. Throws SystemError.
std::string to_xlsx(const std::vector<Sheet>& sheets, Date made_on);

}  // namespace tco
