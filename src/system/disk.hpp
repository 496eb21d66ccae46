#pragma once

#include "input/files.hpp"

namespace tco {

/// This machine's files.
const Files& disk();

}  // namespace tco
