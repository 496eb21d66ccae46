#include "cli/progress_bar.hpp"

#include <fmt/format.h>

#include <ostream>

namespace tco {
namespace {

constexpr int kBarColumns = 40;
constexpr int kLineColumns = 64;

}  // namespace

ProgressBar::ProgressBar(const Environment& environment, Clock::duration patience)
    : environment_(environment), start_(Clock::now()), next_draw_(start_ + patience) {}

ProgressBar::~ProgressBar() {
  if (is_drawn_) environment_.err << '\r' << std::string(kLineColumns, ' ') << '\r' << std::flush;
}

void ProgressBar::show(double share_done) {
  const auto now = Clock::now();
  if (!environment_.err_is_terminal || now < next_draw_ || share_done <= 0) return;
  next_draw_ = now + std::chrono::milliseconds(100);
  is_drawn_ = true;
  std::string bar;
  for (int i = 0; i < kBarColumns; ++i) bar += i < static_cast<int>(share_done * kBarColumns) ? "█" : "░";
  const double seconds_left = std::chrono::duration<double>(now - start_).count() * (1 - share_done) / share_done;
  environment_.err << fmt::format("\r{} {:3.0f} %, {:.0f} s left  ", bar, 100 * share_done, seconds_left) << std::flush;
}

}  // namespace tco
