#include "simulation/simulate.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>

#include "costs/absurd_result.hpp"
#include "simulation/collector.hpp"

namespace tco {
namespace {

/// Hands out runs of trials in order, and keeps the failure of the earliest, so that errors do not depend on threads.
class TrialQueue {
 public:
  explicit TrialQueue(std::uint64_t trials) : size_((trials + Outcomes::kCapacity - 1) / Outcomes::kCapacity) {}

  [[nodiscard]] std::uint64_t size() const { return size_; }

  std::optional<std::uint64_t> take() {
    const std::uint64_t sequence = next_++;
    return sequence < size_ ? std::optional(sequence) : std::nullopt;
  }

  void fail(std::uint64_t sequence, std::exception_ptr failure) {
    next_ = size_;
    const std::lock_guard lock(mutex_);
    if (failure_ && failed_at_ < sequence) return;
    failed_at_ = sequence;
    failure_ = std::move(failure);
  }

  void rethrow_failure() const {
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  std::uint64_t size_;
  std::atomic<std::uint64_t> next_ = 0;
  std::mutex mutex_;
  std::uint64_t failed_at_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

Execution Execution::part(std::size_t index, std::size_t count) const {
  Execution part = *this;
  if (!on_progress) return part;
  part.on_progress = [whole = on_progress, index, count](double done) {
    whole((static_cast<double>(index) + done) / static_cast<double>(count));
  };
  return part;
}

Summary simulate(const Plan& plan, const std::vector<std::size_t>& options, const Execution& execution) {
  const Scenario& scenario = plan.scenario;
  if (options.empty()) return {.trials = scenario.trials, .options = {}, .ranking = {}};
  const CpuLevel level = execution.cpu_level.value_or(usable_cpu_levels().back());
  Collector collector(plan, options);
  TrialQueue queue(scenario.trials);

  const auto work = [&](bool reports_progress) {
    std::uint64_t sequence = 0;
    try {
      const auto runner = level.make_runner(plan, options, scenario.seed);
      Outcomes outcomes(options.size());
      while (const auto taken = queue.take()) {
        sequence = *taken;
        const std::uint64_t first = sequence * Outcomes::kCapacity;
        runner->run(first, std::min<std::uint64_t>(Outcomes::kCapacity, scenario.trials - first), outcomes);
        if (const auto& absurd = outcomes.absurd)
          throw explain_absurd_result(plan, options[absurd->option], scenario.seed, absurd->trial);
        collector.add(sequence, outcomes);
        if (reports_progress)
          execution.on_progress(static_cast<double>(sequence + 1) / static_cast<double>(queue.size()));
      }
    } catch (...) {
      queue.fail(sequence, std::current_exception());
    }
  };
  {
    std::vector<std::jthread> threads;
    try {
      while (threads.size() + 1 < std::min<std::uint64_t>(execution.threads, queue.size()))
        threads.emplace_back(work, false);
    } catch (const std::system_error&) {
      // Fewer threads give the same result.
    }
    work(execution.on_progress != nullptr);
  }
  queue.rethrow_failure();

  Outcomes base(options.size());
  level.make_runner(plan, options, std::nullopt)->run(0, 1, base);
  return collector.summary(base);
}

}  // namespace tco
