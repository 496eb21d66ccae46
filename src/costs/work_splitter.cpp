#include "costs/work_splitter.hpp"

#include "core/ranges.hpp"

namespace tco::inline TCO_CPU {
namespace {

void scale_levels(Portion& portion, const std::vector<Lanes>& kept, bool takes_the_rest) {
  if (portion.by_level.empty()) {
    portion.by_level = kept;
    for (std::size_t i = 0; takes_the_rest && i < kept.size(); ++i) portion.by_level[i] = 1.0 - kept[i];
    return;
  }
  for (std::size_t i = 0; i < kept.size(); ++i) portion.by_level[i] *= takes_the_rest ? 1.0 - kept[i] : kept[i];
}

}  // namespace

WorkSplitter::WorkSplitter(const Context& context, const Supply& supply)
    : context_(context),
      workload_(context.plan.scenario.workload),
      most_machines_(supply.sizing->max_machines.value_or(1)),
      has_batch_(contains(context.plan.week.shape_of_stream, std::nullopt)),
      live_share_(context.plan.week.levels.size()) {
  const Option& option = context.plan.scenario.options[supply.provider];
  if (option.overflow) full_load_ = std::make_unique<MachineLoad>(context, *option.machines(), *supply.sizing);
}

void WorkSplitter::Portions::copy(const MonthOfWork& from) {
  owned.resize(from.portions.size());
  work.portions.resize(owned.size());
  for (std::size_t i = 0; i < owned.size(); ++i) work.portions[i] = &(owned[i] = *from.portions[i]);
}

void WorkSplitter::start_month(const MonthOfWork& arriving) { kept_.copy(arriving); }

void WorkSplitter::copy_kept(Portions& to, const Lanes* ones) const {
  to.copy(kept_.work);
  for (Portion& portion : to.owned) {
    for (std::size_t item = 0; ones != nullptr && item < workload_.items(); ++item) portion.scale(item, *ones);
  }
}

const MonthOfWork& WorkSplitter::send_jobs(const Lanes* ones) {
  copy_kept(jobs_, ones);
  for (Portion& portion : jobs_.owned) portion.drop(0, workload_.traffic.size());
  for (Portion& portion : kept_.owned) portion.drop(workload_.traffic.size(), workload_.items());
  return jobs_.work;
}

const MonthOfWork& WorkSplitter::send_copy(const Lanes* ones) {
  copy_kept(copy_, ones);
  return copy_.work;
}

void WorkSplitter::find_shares_kept() {
  full_load_->add_up(kept_.work);
  Lanes busy_hours = full_load_->job_hours - full_load_->batch_hours;
  for (std::size_t i = 0; i < live_share_.size(); ++i) {
    live_share_[i] = most_machines_ / max(most_machines_, full_load_->machines(i));
    if (has_batch_) busy_hours += full_load_->load(i) * live_share_[i] * context_.plan.week.levels[i].hours;
  }
  if (!has_batch_) return;
  const Lanes& batch_hours = full_load_->batch_hours;
  const Lanes free_hours = max(0.0, most_machines_ * kHoursPerMonth - busy_hours);
  batch_share_ = select(batch_hours > free_hours, free_hours / batch_hours, splat(1.0));
}

const MonthOfWork& WorkSplitter::send_overflow(const Lanes* ones) {
  find_shares_kept();
  copy_kept(overflow_, ones);
  for (std::size_t i = 0; i < overflow_.owned.size(); ++i) {
    Portion& sent = overflow_.owned[i];
    Portion& kept = kept_.owned[i];
    sent.drop(workload_.traffic.size(), workload_.items());
    scale_levels(sent, live_share_, true);
    scale_levels(kept, live_share_, false);
    for (std::size_t stream = 0; stream < workload_.traffic.size(); ++stream) {
      if (!workload_.traffic[stream].is_batch) continue;
      sent.scale(stream, 1.0 - batch_share_);
      kept.scale(stream, batch_share_);
    }
  }
  return overflow_.work;
}

}  // namespace tco::inline TCO_CPU
