#include "core/ranges.hpp"
#include "deliverables/deliverables.hpp"
#include "messages/server.hpp"
#include "server/routes.hpp"
#include "system/browser.hpp"

namespace tco {
namespace {

Json on_disk_json(const Workspace::OnDisk& file) {
  return {{"name", file.name}, {"text", file.text}, {"stamp", file.stamp}};
}

}  // namespace

Json disk_route(const PageRequest& request) { return on_disk_json(request.workspace.on_disk()); }

Json workspace_route(const PageRequest& request) { return {{"id", request.workspace.id()}}; }

Json save_route(const PageRequest& request) {
  const auto saved = request.workspace.save(request.text("name"), request.text("text"), request.text("stamp"));
  Json json = on_disk_json(saved ? *saved : request.workspace.on_disk());
  json["is_saved"] = saved.has_value();
  return json;
}

std::string download_route(const PageRequest& request) {
  const std::string& ending = request.text("ending");
  if (!contains(std::array{".html", ".pdf", ".xlsx", ".json"}, ending))
    throw TextError(msg::request_lacks_key("ending"));
  ReportOrder order{ending, request.say, ending == ".pdf" ? find_browser(request.browser, request.program_path) : ""};
  if (request.say.code() != "en") order.flags = {"--lang", request.say.code()};
  Study study = request.study();
  study.trials_are_a_cap = false;
  const Result result = study.simulate(request.execution.part(0, 2));
  return ending == ".json" ? record_bytes(study, result, std::nullopt, request.execution.part(1, 2))
                           : report_bytes(study, result, order, request.execution.part(1, 2));
}

}  // namespace tco
