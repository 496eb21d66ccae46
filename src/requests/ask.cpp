#include "requests/ask.hpp"

#include <chrono>

#include "analysis/audit/frozen_inputs.hpp"
#include "input/json.hpp"
#include "input/memory_files.hpp"
#include "messages/requests.hpp"

namespace tco {
namespace {

constexpr int kMostSeconds = 120;

const Language& language_asked(const Node& body) {
  if (body["lang"].text != "es") return Language::english();
  static const Language spanish = Language::named("es", MemoryFiles());
  return spanish;
}

/// A scenario from a link reads only what the link holds.
std::string answer_from_link(const Route& route, PageRequest request) {
  const Node& link = request.body["link"];
  if (link["link"].number() != kLinkFormat) throw TextError(msg::link_of_later_format());
  const FrozenInputs inputs = FrozenInputs::read(link);
  const MemoryFiles files({inputs.files.begin(), inputs.files.end()});
  const auto todays_prices = request.blank.prices;
  request.blank = inputs.blank_study(files, request.file_name, request.blank.today);
  if (request.body["has_todays_prices"].text == "true") request.blank.prices = todays_prices;
  return route(request);
}

}  // namespace

PageReply PageReply::refusal(int status, const std::vector<Diagnostic>& errors, const Language& say) {
  Json list = Json::array();
  for (const Diagnostic& error : errors) {
    Json& one = list.emplace_back(Json{{"message", say(error.message)}});
    if (error.where.source && error.where.source->flag.empty())
      one.update({{"file", error.where.source->name}, {"line", error.where.line()}, {"column", error.where.column()}});
  }
  return {status, to_json_text({{"errors", list}})};
}

const std::map<std::string, Route>& page_routes() {
  const auto as_text = [](Json (*route)(const PageRequest&)) -> Route {
    return [route](const PageRequest& request) { return to_json_text(route(request)); };
  };
  static const std::map<std::string, Route> routes = {{"session", as_text(session_route)},
                                                      {"decode", as_text(decode_route)},
                                                      {"init", as_text(init_route)},
                                                      {"answer", as_text(answer_route)},
                                                      // The same, but the next edit does not cancel it.
                                                      {"lasting_answer", as_text(answer_route)},
                                                      {"postings", as_text(postings_route)},
                                                      {"inputs", as_text(inputs_route)},
                                                      {"edit", as_text(edit_route)},
                                                      {"offers", as_text(offers_route)},
                                                      {"map", as_text(map_route)},
                                                      {"cases", as_text(cases_route)},
                                                      {"best", as_text(best_route)},
                                                      {"share", as_text(share_route)},
                                                      {"download", download_route}};
  return routes;
}

PageReply ask(const Route& route, const std::string& body, PageDesk desk) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(kMostSeconds);
  const auto is_late = [&] { return std::chrono::steady_clock::now() > deadline; };
  Execution execution = desk.execution;
  execution.is_cancelled = [&] { return is_late() || (desk.execution.is_cancelled && desk.execution.is_cancelled()); };
  const Language* say = &Language::english();
  try {
    const NodePtr root = parse_json(std::make_shared<SourceText>(SourceText{"the request", body, 1, "request"}));
    say = &language_asked(*root);
    const PageRequest request{*root, std::move(desk.blank), desk.file_name, *say, execution, desk.host};
    return {.body = (*root)["link"].is_map() ? answer_from_link(route, request) : route(request)};
  } catch (const InputError& error) {
    return PageReply::refusal(422, error.errors(), *say);
  } catch (const TextError& error) {
    return PageReply::refusal(422, {{Position(), error.message}}, *say);
  } catch (const WorkCancelled&) {
    return is_late() ? PageReply::refusal(422, {{Position(), msg::page_time_is_up(kMostSeconds)}}, *say)
                     : PageReply::refusal(409, {});
  } catch (const std::exception& error) {
    return PageReply::refusal(500, {{Position(), verbatim(error.what())}});
  }
}

}  // namespace tco
