#include <algorithm>
#include <tco/tco.hpp>

#include "analysis/study.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "messages/core.hpp"
#include "system/clock.hpp"
#include "system/disk.hpp"
#include "views/run_view.hpp"

namespace tco {
namespace {

Result result_for(const Question& question) {
  if (question.trials == 0U || question.trials > limits::kTrials)
    throw TextError(msg::library_trials_invalid(limits::kTrials));
  for (const auto& folder : question.snapshots) {
    if (!std::filesystem::is_directory(folder))
      throw TextError(msg::library_snapshots_not_a_folder(ticked(folder.string())));
  }
  Study study{ScenarioTree::load(disk(), question.scenario),
              std::make_shared<PriceBook>(disk(), question.snapshots),
              {},
              today_in_utc(),
              question.trials,
              question.seed};
  for (const auto& file : question.catalogues) study.catalogue.add(disk().read(file, limits::kModelFileBytes));
  for (const auto& [path, value] : question.set) study.tree.set(path, value);
  return Result::of(study.read(), {.threads = std::min(question.threads, limits::kThreads)});
}

}  // namespace

Answer run(const Question& question) {
  try {
    const Result result = result_for(question);
    Answer answer{.currency = result.scenario().currency,
                  .too_close_to_call = result.is_too_close_to_call(),
                  .json = run_json(result)};
    for (const std::size_t i : result.summary.ranking) {
      const OptionSummary& option = result.summary.options[i];
      answer.options.push_back({result.name(i), option.mean, option.p5, option.p95, option.probability_cheapest});
    }
    for (const Diagnostic& warning : result.warnings) answer.warnings.push_back(warning.one_line());
    return answer;
  } catch (const InputError& error) {
    throw BadInput(error.what());
  } catch (const TextError& error) {
    throw BadInput(error.what());
  }
}

}  // namespace tco
