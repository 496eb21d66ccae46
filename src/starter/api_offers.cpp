#include <fmt/format.h>

#include "core/ranges.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "importers/prices/names.hpp"
#include "input/yaml_writer.hpp"
#include "messages/starter.hpp"
#include "starter/starter.hpp"

namespace tco {
namespace {

/// The lines of an API option from `kind` to its prices.
std::string metered_lines(const Brief& brief, const std::string& list) {
  const Price& input = brief.prices.at(list + "/input", brief.day);
  const Price& output = brief.prices.at(list + "/output", brief.day);
  std::string yaml = fmt::format("    kind: api\n    prices:\n      snapshot: {} # {} in and {} out on {}{}\n",
                                 yaml_scalar(list), plain_number(input.value), output.with_its_unit(), input.date.iso(),
                                 input.note.empty() ? "" : "; " + printable(input.note));
  const auto& log = brief.needs.log;
  if (log && 2 * log->tokens.written_1h > log->tokens.written &&
      brief.prices.find(list + "/cache-write-1h", brief.day) != nullptr)
    yaml += fmt::format(
        "      cache_write: {{snapshot: {}, moves: none}} # Most of the log's writes are kept for an hour.\n",
        yaml_scalar(list + "/cache-write-1h"));
  if (list.starts_with("openrouter/") && brief.prices.find("openrouter/fee", brief.day) != nullptr)
    yaml += "    fee: {snapshot: openrouter/fee}\n";
  return yaml;
}

bool is_priced(const Brief& brief, const std::string& list) {
  return brief.prices.find(list + "/input", brief.day) != nullptr &&
         brief.prices.find(list + "/output", brief.day) != nullptr;
}

/// Of a model as a log names it. Its maker's list comes before a reseller's.
std::optional<std::string> list_for(const Brief& brief, const std::string& logged) {
  for (const std::string& model : {model_name(logged), undated_model_name(logged)}) {
    for (const char* maker : {"anthropic", "openai", "google"}) {
      if (std::string list = fmt::format("{}/{}", maker, model); is_priced(brief, list)) return list;
    }
    for (const Price* price : brief.on_offer) {
      if (!model.empty() && price->model == model && is_priced(brief, price->list_id())) return price->list_id();
    }
  }
  return std::nullopt;
}

/// The price list of each stream, the largest stream first; empty if the first has none.
std::vector<std::string> lists_in_use(const Brief& brief, Starter& starter) {
  const Needs& needs = brief.needs;
  if (needs.api && !is_priced(brief, lower(*needs.api))) throw TextError(msg::api_list_unknown(ticked(*needs.api)));
  std::vector<std::string> lists;
  if (needs.api) {
    lists = {lower(*needs.api)};
  } else if (needs.log) {
    for (const LoggedStream& stream : needs.log->streams) {
      const auto list = list_for(brief, stream.group);
      if (!list && lists.empty()) {
        starter.left_out.push_back(stream.group.empty() ? msg::log_names_no_model()
                                                        : msg::no_price_for_logged_model(ticked(stream.group)));
        return {};
      }
      if (!list) add_once(starter.notes, msg::logged_model_priced_as(ticked(stream.group), lists.front()));
      lists.push_back(list ? *list : lists.front());
    }
  } else if (!needs.uses.empty()) {
    const std::string& list = brief.usual["uses"][starter.streams.front()]["frontier"].text;
    if (is_priced(brief, list)) lists = {list};
  }
  if (!lists.empty()) lists.resize(starter.streams.size(), std::string(lists.front()));
  return lists;
}

std::string name_of_list(const std::string& list) { return option_name(split(list, '/').back()); }

/// A mix of parts, if the streams use several models.
Offer metered_frontier(const Brief& brief, const std::vector<std::string>& streams,
                       const std::vector<std::string>& lists) {
  std::vector<std::string> distinct;
  for (const std::string& list : lists) add_once(distinct, list);
  const std::string name = name_of_list(lists.front()) + "-api";
  std::string yaml;
  // A mix cannot be a member of another, so the other models' streams are sent to parts.
  if (distinct.size() == 1) {
    yaml =
        fmt::format("  {}:{}\n{}{}", yaml_scalar(name),
                    brief.needs.log || brief.needs.api ? "" : " # Assumed to be the closed model that you would use.",
                    metered_lines(brief, lists.front()), brief.staff("api"));
    return {"api", "frontier", name, name, yaml, true};
  }
  for (const std::string& list : distinct)
    yaml +=
        fmt::format("  {}:\n{}    part: true\n", yaml_scalar(name_of_list(list) + "-api"), metered_lines(brief, list));
  yaml += fmt::format("  as-logged:\n    kind: mix\n{}    route:\n", brief.staff("api"));
  for (std::size_t i = 0; i < streams.size(); ++i)
    yaml += fmt::format("      {}: {}\n", yaml_scalar(streams[i]), yaml_scalar(name_of_list(lists[i]) + "-api"));
  return {"api", "frontier", name, "as-logged", yaml, true};
}

Offer seats(const Brief& brief, const Price& plan, const std::string& list, const std::vector<std::string>& covered) {
  const std::string name = option_name(split(plan.id, '/').at(1));
  return {"api", "seats", name, name,
          fmt::format(R"(  {}:
{}    subscription:
      price: {}
      covers: [{}]
      allowance: {} # Assumed: its seller does not say. Use past this is paid at `prices`.
{})",
                      yaml_scalar(name), metered_lines(brief, list), brief.looked_up(plan),
                      join(map_each(covered, yaml_scalar), ", "),
                      brief.money(brief.usual["allowance_in_fees"], "/user/month", plan.base_value() * kHoursPerMonth),
                      brief.staff("api"))};
}

/// A plan is for people at a keyboard, and not for a program's requests.
std::vector<std::string> streams_for_seats(const Brief& brief, const std::vector<std::string>& streams) {
  auto covered = streams;
  std::erase_if(covered, [&](const std::string& name) {
    const bool is_logged = !contains(brief.uses, name);
    return is_logged ? !brief.needs.log->facts.is_personal && !brief.needs.plan : name == "batch" || name == "rag";
  });
  return covered;
}

}  // namespace

void Starter::add_apis(const Brief& brief, Models models) {
  for (const Price* price : brief.on_offer) {
    if ((models == Models::open && price->model != brief.needs.llm.id) || !price->id.ends_with("/input")) continue;
    const std::string list = price->list_id();
    const Price* output = brief.prices.find(list + "/output", brief.day);
    if (output == nullptr || output->is_being_retired() || output->disputed) continue;
    const auto steps = split(list, '/');
    const std::string& host = steps[steps.size() > 2 ? 1 : 0];
    const std::string name = option_name(models == Models::open ? host + "-api" : host + "-" + steps.back());
    offers.push_back({"api", "open", host, name,
                      fmt::format("  {}:\n{}{}", yaml_scalar(name), metered_lines(brief, list), brief.staff("api"))});
  }
}

void Starter::add_frontier(const Brief& brief) {
  const Needs& needs = brief.needs;
  const auto lists = lists_in_use(brief, *this);
  if (needs.plan && lists.empty()) throw TextError(msg::plan_needs_api());
  if (lists.empty()) return;
  offers.push_back(metered_frontier(brief, streams, lists));
  frontier = offers.back().family;
  if (needs.log || needs.api) status_quo = offers.back().name;

  const auto covered = streams_for_seats(brief, streams);
  if (needs.plan) {
    const Price* plan = brief.prices.find(lower(*needs.plan), brief.day);
    if (plan == nullptr) plan = brief.prices.find(lower(*needs.plan) + "/monthly", brief.day);
    if (plan == nullptr || plan->billing != "subscription") throw TextError(msg::plan_unknown(ticked(*needs.plan)));
    if (!brief.users) throw TextError(msg::plan_needs_users());
    offers.push_back(seats(brief, *plan, lists.front(), covered));
    offers.back().sort = "own-plan";
    offers.back().is_kept = true;
    status_quo = offers.back().name;
  }
  if (covered.empty() || !brief.users) return;
  if (needs.log && !needs.plan) notes.push_back(msg::today_is_assumed_metered());
  const std::string seller = split(lists.front(), '/').front();
  for (const NodePtr& id : brief.usual["plans"][seller][brief.is_one_person() ? "person" : "team"].items) {
    if (const Price* plan = brief.prices.find(fmt::format("{}/{}/monthly", seller, id->text), brief.day))
      offers.push_back(seats(brief, *plan, lists.front(), covered));
  }
}

}  // namespace tco
