#pragma once

#include "scenario/read/reading.hpp"

namespace tco {

/// The option with the keys that its `provisioned` stands for. A machine is then the step in which units are sold.
Cursor with_provisioned_throughput(Reading& reading, Cursor option);

}  // namespace tco
