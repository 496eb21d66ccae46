#include <boost/algorithm/hex.hpp>

#include "core/builtin_files.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "importers/usage/logged_prices.hpp"
#include "input/yaml.hpp"
#include "messages/requests.hpp"
#include "requests/dropped_logs.hpp"
#include "requests/files.hpp"
#include "requests/routes.hpp"
#include "starter/shortlist.hpp"
#include "starter/work.hpp"

namespace tco {
namespace {

Json examples_json() {
  Json examples = Json::array();
  for (const BuiltinFile& file : builtin_files()) {
    if (file.path.starts_with("examples/") && file.path.ends_with(".yaml"))
      examples.push_back({{"name", (*builtin_yaml(file.path))["name"].text}, {"text", file.text}});
  }
  return examples;
}

void read_dropped_log(Needs& needs, const PageRequest& request, const Study& study) {
  const DroppedLogs logs(request);
  needs.log_name = logs.name();
  LogSettings settings{.long_prompts = long_prompts_in(*study.prices, study.today)};
  if (!request.body["request_size"].text.empty())
    settings.request_size = request.number("request_size", 1, limits::kTokens);
  if (!request.body["days"].text.empty()) settings.hours = kHoursPerDay * request.number("days", 1, 3650);
  settings.zone = request.host.time_zone(request.body["timezone"].text);
  settings.on_row = [&] { request.execution.throw_if_cancelled(); };
  needs.log = Trace::of(logs, needs.log_name, settings);
}

}  // namespace

Json session_route(const PageRequest& request) {
  std::vector<std::string> models;
  for (const Llm& llm : request.blank.catalogue.llms()) {
    if (!llm.is_encoder()) models.push_back(llm.id);
  }
  const auto plans = map_each(known_plans(), [](const std::string& id) {
    return Json{{"id", id}, {"title", id_in_words(id)}};
  });
  return {{"version", tco_version()},
          {"phrases", request.say.page_phrases()},
          {"models", models},
          {"plans", plans},
          {"today", request.blank.today.iso()},
          {"countries", known_countries()},
          {"examples", examples_json()}};
}

Json decode_route(const PageRequest& request) {
  std::string bytes;
  try {
    bytes = boost::algorithm::unhex(request.text("hex"));
  } catch (const boost::algorithm::hex_decode_error&) {
    throw TextError(msg::request_lacks_key("hex"));
  }
  return {{"text", decode_source(request.text("name"), bytes)->text}};
}

Json init_route(const PageRequest& request) {
  const Study study = request.blank;
  const auto answer = [&](std::string_view key) {
    const std::string text(trim(request.body[key].text));
    return text.empty() ? std::nullopt : std::optional(text);
  };
  Needs needs{.llm = study.catalogue.llm(answer("model").value_or(assumed_model())),
              .users = answer("users"),
              .country = answer("country"),
              .say = [&](const Message& message) { return request.say(message); }};
  needs.conditions = request.body["requires"].texts();
  needs.compared = request.body["compare"].texts();
  needs.plan = answer("plan");
  needs.api = answer("api");
  needs.electricity = answer("electricity");
  if (answer("model")) needs.model = needs.llm.id;
  if (answer("own")) needs.owned = {*answer("own")};
  needs.uses = map_each(request.body["uses"].items, [](const NodePtr& use) { return use->text; });
  if (!request.body["log"].items.empty()) read_dropped_log(needs, request, study);
  const Shortlist shortlist = Shortlist::of(needs, {}, study, request.execution);
  const auto notes = map_each(shortlist.notes, request.say);
  if (shortlist.yaml.empty()) throw TextError(verbatim(join(notes, " ")));
  // How a log was read and how far it was stretched stand beside the verdict.
  const std::vector<Message> of_log = needs.log ? notes_on_log(needs) : std::vector<Message>();
  return {{"text", shortlist.yaml}, {"notes", notes}, {"log_notes", map_each(of_log, request.say)}};
}

}  // namespace tco
