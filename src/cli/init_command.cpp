#include <cmath>

#include "cli/log_flags.hpp"
#include "cli/shared_flags.hpp"
#include "core/quantity.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "importers/models/model_name.hpp"
#include "importers/usage/logged_prices.hpp"
#include "messages/cli.hpp"
#include "messages/starter.hpp"
#include "requests/run.hpp"
#include "starter/api_offers.hpp"
#include "system/disk.hpp"
#include "system/recorded_files.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

/// Nothing for an empty answer. It asks again while `check` throws TextError.
std::optional<std::string> ask(const Environment& environment, std::string_view question,
                               const std::function<void(const std::string&)>& check) {
  while (true) {
    environment.err << question << ' ' << std::flush;
    std::string line;
    if (!std::getline(*environment.keyboard, line)) throw UsageError(msg::questions_unanswered());
    const std::string answer(trim(line));
    try {
      if (!answer.empty()) check(answer);
      return answer.empty() ? std::nullopt : std::optional(answer);
    } catch (const TextError& problem) {
      environment.err << printable(problem.what()) << '\n';
    }
  }
}

/// It may have a unit, which the scenario's reader checks.
void check_is_count(const std::string& text) {
  const Quantity count = parse_quantity(text, {.is_count = true}).low;
  if (count.value <= 0) throw TextError(msg::not_a_count(ticked(text)));
}

void ask_for_the_rest(Needs& needs, const Environment& environment, const Catalogue& catalogue) {
  const auto is_model = [&](const std::string& name) { static_cast<void>(llm_named(name, catalogue, disk())); };
  needs.model = ask(environment, "Which model? [llama-3.1-8b]", is_model).value_or("llama-3.1-8b");
  if (!needs.users) needs.users = ask(environment, "How many people will use it? [10]", People::parse);
  if (!needs.requests)
    needs.requests = ask(environment, "How many requests does each make in a day? [20 to 80]", check_is_count);
  if (!needs.country)
    needs.country = ask(environment, "In which country, as a code such as ES or US-CA? [none]", country_code);
}

/// A log cannot tell a plan from an API key.
void ask_for_plan(Needs& needs, const Environment& environment, const Study& study) {
  const StartingPoint start(needs, *study.prices, study.catalogue, study.today);
  const auto is_no = [](const std::string& answer) { return lower(answer) == "n" || lower(answer) == "no"; };
  needs.plan = ask(environment, "Which plan was this log made on, as in claude-max-5x? [none: an API key]",
                   [&](const std::string& answer) {
                     if (!is_no(answer) && plan_named(start, answer) == nullptr)
                       throw TextError(msg::plan_unknown(ticked(answer)));
                   });
  if (needs.plan && is_no(*needs.plan)) needs.plan.reset();
}

void check_may_write(const std::string& file, const Arguments& arguments, const Environment& environment) {
  if (arguments.has("force") || !std::filesystem::exists(std::filesystem::symlink_status(file))) return;
  const auto answer =
      environment.keyboard == nullptr
          ? std::nullopt
          : ask(environment, printable(ticked(file)) + " exists. Overwrite it? [y/N]", [](const std::string&) {});
  if (lower(answer.value_or("")) != "y" && lower(answer.value_or("")) != "yes")
    throw UsageError(msg::file_exists(ticked(file)));
}

Needs needs_asked(const Arguments& arguments) {
  Needs needs{.llm = Llm(),
              .model = arguments.text("model").value_or(""),
              .users = arguments.text("users"),
              .country = arguments.text("country"),
              .currency = arguments.text("currency"),
              .quantization = arguments.text("quant"),
              .requests = arguments.text("requests"),
              .input = arguments.text("input"),
              .output = arguments.text("output"),
              .horizon = arguments.text("horizon"),
              .first_token = arguments.text("first-token"),
              .speed = arguments.text("speed"),
              .api = arguments.text("api"),
              .plan = arguments.text("plan"),
              .electricity = arguments.text("electricity"),
              .hours = arguments.text("hours"),
              .owned = arguments.all("own"),
              .compared = arguments.all("compare"),
              .conditions = arguments.all("requires")};
  if (arguments.has("on-site")) needs.conditions.emplace_back("on-site");
  for (const std::string& uses : arguments.all("use")) {
    // A comma before a digit is that of `rag:3,000`.
    for (const std::string& use : split(uses, ',')) {
      if (!use.empty() && is_digit(use.front()) && !needs.uses.empty()) {
        needs.uses.back() += "," + use;
      } else {
        needs.uses.emplace_back(trim(use));
      }
    }
  }
  for (const auto& count : {needs.requests, needs.input, needs.output}) {
    if (count) check_is_count(*count);
  }
  static_cast<void>(arguments.quantity("first-token", "5 s", "s"));
  static_cast<void>(arguments.quantity("speed", "15 tokens/s", "tokens/s"));
  if (!arguments.has("log")) refuse_log_flags(arguments);
  return needs;
}

}  // namespace

ExitStatus init_command(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const std::string file = arguments.operands().empty() ? "scenario.yaml" : arguments.operands().front();
  const RecordedFiles files;
  Study study = empty_study(arguments, environment, files);
  study.today = arguments.date("as-of").value_or(study.today);
  Needs needs = needs_asked(arguments);
  check_may_write(file, arguments, environment);
  check_writable(file);
  if (const auto log = arguments.text("log")) {
    const auto path = std::filesystem::absolute(*log).lexically_normal();
    if (FocusExport::is_one(files, *log)) throw UsageError(msg::bill_is_no_log(ticked(*log)));
    LogSettings settings = log_settings(arguments);
    settings.long_prompts = long_prompts_in(*study.prices, study.today, needs.api);
    needs.log = Trace::of(files, *log, settings);
    needs.log_name = (path.has_filename() ? path : path.parent_path()).filename().string();
  }
  if (!arguments.has("model") && needs.uses.empty() && !needs.log) {
    if (environment.keyboard == nullptr) throw UsageError(msg::model_flag_missing());
    ask_for_the_rest(needs, environment, study.catalogue);
  }
  if (needs.log && needs.log->facts.is_personal && !needs.plan && !needs.api && environment.keyboard != nullptr)
    ask_for_plan(needs, environment, study);
  needs.say = [&](const Message& message) { return (*environment.language)(message); };
  auto edits = edits_asked(arguments);
  if (study.trials) edits.push_back({KeyPath("simulation.trials"), Edit::Replace{std::to_string(*study.trials)}});
  if (study.seed) edits.push_back({KeyPath("simulation.seed"), Edit::Replace{std::to_string(*study.seed)}});
  needs.llm = llm_named(needs.model.empty() ? assumed_model() : needs.model, study.catalogue, files);
  if (needs.quantization) needs.llm.require_format(Quantization::named(*needs.quantization));
  files.refuse_to_overwrite(file);
  if (!needs.model.empty())
    needs.model = names_model_file(needs.model, files) ? std::filesystem::absolute(needs.model).string() : needs.llm.id;
  const Shortlist shortlist = with_progress(arguments, environment, [&](const Execution& execution) {
    return Shortlist::of(needs, edits, study, execution);
  });
  if (shortlist.yaml.empty()) {
    environment.err << (*environment.language)(msg::nothing_written,
                                               join(map_each(shortlist.notes, *environment.language), " "))
                    << '\n';
    return ExitStatus::finding;
  }
  study.tree = ScenarioTree::parse(disk(), decode_source(file, shortlist.yaml));
  const Findings findings = with_progress(arguments, environment, [&](const Execution& execution) {
    return Run::of(
               study,
               {.wants_flips = format != "json" && format != "csv", .wants_causes = false, .wants_every_pair = false},
               execution)
        .findings;
  });
  files.refuse_to_overwrite(file);  // A `--set` may have named more.
  write_atomically(file, shortlist.yaml);
  print(init_output(shortlist, findings, file, *environment.language), format, environment);
  return ExitStatus::done;
}

}  // namespace tco
