#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml_patch.hpp"
#include "input/yaml_writer.hpp"
#include "messages/requests.hpp"
#include "requests/routes.hpp"
#include "scenario/edit/rewrite.hpp"
#include "starter/api_offers.hpp"
#include "starter/machine_offers.hpp"

namespace tco {
namespace {

std::string free_name(const ScenarioTree& tree, const std::string& wanted) {
  std::string name = wanted;
  for (int count = 2; (*tree.root)["options"].find(name) != nullptr; ++count)
    name = fmt::format("{}-{}", wanted, count);
  return name;
}

/// Everything with a dated price, as an option for this scenario.
std::vector<Offer> offers_for(const Study& study) {
  const Scenario scenario = study.read().scenario;
  const auto& traffic = scenario.workload.traffic;
  const auto llms = study.catalogue.llms();
  const auto served = std::ranges::find(llms, traffic.empty() ? "" : traffic.front().model.value_or(""), &Llm::id);
  const bool pays_staff =
      std::ranges::any_of(scenario.options, [](const Option& option) { return option.staff.has_value(); });
  const Needs needs{.llm = served != llms.end() ? *served : study.catalogue.llm(assumed_model()),
                    .users = pays_staff ? "10" : "1",
                    .currency = scenario.currency};
  const StartingPoint start(needs, *study.prices, study.catalogue, scenario.as_of);
  std::vector<Message> notes;
  const MachineOffers machines(start, notes);
  const auto gpus = study.catalogue.gpus();
  std::vector<Offer> offers;
  for (const Price* price : start.on_offer) {
    for (const Machine& machine : machines_at(*price, gpus)) {
      auto offer = price->unit.is_per(per::kTime) ? machines.rented(machine, {}, {}) : machines.bought(machine, {}, {});
      if (!offer) continue;
      offer->keys = replace_all(offer->keys, "    max_machines: 1\n", "");
      if (machine.is_a_box() && machine.gpu.maker() != "nvidia" && !traffic.empty())
        offer = offer->with("quantization", "Q4_K_M # Assumed.");
      offers.push_back(*offer);
    }
    if (!traffic.empty() && price->id.is_of_input() && start.prices.prices_tokens(price->list_id(), start.day))
      offers.push_back(api_offer(start, *price, {}));
  }
  return offers;
}

/// An offer's name may stand for several prices.
std::string id_of_offer(const Offer& offer) { return offer.name + " " + offer.price->list_id(); }

/// A new machine pays for its electricity what the scenario's others do.
std::string with_own_tariff(const std::string& lines, const ScenarioTree& tree) {
  constexpr std::string_view kKey = "    electricity: ";
  const std::size_t start = lines.find(kKey) + kKey.size();
  for (const Member& option : (*tree.root)["options"].members) {
    if (const Member* tariff = option.value->find("electricity"))
      return lines.substr(0, start) + in_brackets(*tariff->value) + lines.substr(lines.find('\n', start));
  }
  return lines;
}

std::string with_offer(const PageRequest& request, const Study& study) {
  const auto offers = offers_for(study);
  const auto offer = std::ranges::find(offers, request.text("offer"), id_of_offer);
  if (offer == offers.end()) throw TextError(msg::request_lacks_key("offer"));
  std::string lines = offer->named(free_name(study.tree, offer->name)).yaml();
  const Scenario scenario = study.read().scenario;
  const auto& traffic = scenario.workload.traffic;
  if (offer->kind != "api" && std::ranges::any_of(traffic, [](const Stream& stream) { return !stream.model; })) {
    const auto named = std::ranges::find_if(traffic, [](const Stream& stream) { return stream.model.has_value(); });
    lines += fmt::format("    model: {} # Assumed.\n",
                         yaml_scalar(named != traffic.end() ? *named->model : assumed_model()));
    if (lines.find("quantization:") == std::string::npos && !study.tree.at("workload.quantization").is_scalar())
      lines += "    quantization: INT4 # Assumed.\n";
  }
  if (offer->kind == "on-prem") lines = with_own_tariff(lines, study.tree);
  const auto with_jobs = std::ranges::find_if(
      scenario.options, [](const Option& option) { return option.cloud() != nullptr && option.cloud()->is_elastic(); });
  if (offer->kind == "api" && !scenario.workload.jobs.empty() && with_jobs != scenario.options.end())
    lines += fmt::format("    jobs_on: {} # Assumed.\n", yaml_scalar(with_jobs->name));
  std::string text = with_lines_under(study.tree.source->text, "options", lines);
  // The offer may bring a second currency.
  if (study.tree.at("currency").is_scalar()) return text;
  return with_member(text, {"currency"}, scalar_at({}, scenario.currency));
}

ScenarioTree with_option_changed(ScenarioTree tree, const std::string& action, const std::string& name) {
  const std::string path = KeyPath::of_option(name).text();
  if (!tree.at(path).is_map()) throw TextError(msg::request_lacks_key("option"));
  if (action == "copy") {
    Node copy = tree.at(path);
    std::erase_if(copy.members, [](const Member& member) { return member.key == "title"; });
    tree.set(KeyPath::of_option(free_name(tree, name)).text(), share(copy));
    return tree;
  }
  if (action != "on" && tree.at("status_quo").text == name) tree.set("status_quo", "null");
  if (action == "remove") tree.set(path, "null");
  if (action == "off") tree.switch_off(name);
  if (action == "on") tree.set(path + ".part", tree.at(path + ".like").is_scalar() ? "false" : "null");
  return tree;
}

}  // namespace

Json edit_route(const PageRequest& request) {
  const Study study = request.study_of(request.text("text"));
  std::string text;
  if (request.body["offer"].is_scalar()) {
    text = with_offer(request, study);
  } else if (request.body["action"].is_scalar()) {
    text = rewritten(study.tree, with_option_changed(study.tree, request.text("action"), request.text("option")));
  } else {
    text = rewritten(study.tree, edited(study.tree, edits_of_change(study, request.body["change"])));
  }
  try {
    static_cast<void>(request.study_of(text).plan());
  } catch (const InputError&) {
    const std::string& action = request.body["action"].text;
    if (action != "remove" && action != "off") throw;
    static_cast<void>(study.plan());  // An error from before is not this change's.
    const auto name = ticked(request.text("option"));
    throw TextError(action == "remove" ? msg::option_is_in_use(name) : msg::option_is_the_last(name));
  }
  return {{"text", text}};
}

Json offers_route(const PageRequest& request) {
  constexpr std::size_t kMost = 30;
  const auto words = split(request.text("query"), ' ');
  Json found = Json::array();
  const Study study = request.study();
  for (const Offer& offer : offers_for(study)) {
    const std::string id = id_of_offer(offer);
    const auto matches = [&, text = squashed(id)](const std::string& word) {
      return text.find(squashed(word)) != std::string::npos;
    };
    if (found.size() == kMost || !std::ranges::all_of(words, matches)) continue;
    const Price& price = *offer.price;
    const std::string amount = request.say.figure(plain_number(price.value) + " " + price.unit.text);
    found.push_back(
        {{"id", id}, {"name", offer.name}, {"price", price.list_id() + ": " + amount + ", " + price.date.iso()}});
  }
  return {{"offers", found}};
}

}  // namespace tco
