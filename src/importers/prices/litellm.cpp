#include <algorithm>

#include "core/text.hpp"
#include "importers/prices/price_list.hpp"
#include "input/json.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

std::optional<Message> why_not_imported(const std::string& key, const Node& model) {
  const std::string& provider = model["litellm_provider"].text;
  const std::string& mode = model["mode"].text;
  if (key == "sample_spec" || provider.empty()) return msg::not_a_model();
  if (mode != "chat" && mode != "completion" && mode != "responses" && mode != "embedding" && !mode.empty())
    return msg::not_priced_by_tokens();
  if (provider == "wandb") return msg::wandb_rows();
  if (provider == "openrouter") return msg::left_to_openrouter();
  if (key.starts_with("ft:")) return msg::fine_tuned_model();
  const auto steps = split(key, '/');
  const bool names_region = steps.size() > 2 && (provider.starts_with("azure") || provider.starts_with("bedrock"));
  return names_region ? std::optional(msg::regional_price()) : std::nullopt;
}

}  // namespace

Import read_litellm(const Source& source, std::optional<Date> date) {
  const NodePtr root = parse_json(source);
  if (!root->is_map()) throw not_this_feed(source, msg::litellm_file());
  Import import;
  for (const Member& member : root->members) {
    const Node& model = *member.value;
    if (const auto reason = why_not_imported(member.key, model)) {
      import.skip(*reason, member.key);
      continue;
    }
    const auto price = [&](std::string_view name) { return per_million(model[name].number()); };
    const bool is_tiered = std::ranges::any_of(
        model.members, [](const Member& one) { return one.key.starts_with("input_cost_per_token_above"); });
    add_price_list(import, {.provider = model["litellm_provider"].text,
                            .model = member.key,
                            .date = date.value(),
                            .source = "https://github.com/BerriAI/litellm",
                            .input = price("input_cost_per_token"),
                            .output = price("output_cost_per_token"),
                            .cached = price("cache_read_input_token_cost"),
                            .batch_input = price("input_cost_per_token_batches"),
                            .batch_output = price("output_cost_per_token_batches"),
                            .request = model["input_cost_per_request"].number(),
                            .note = is_tiered ? "dearer for long prompts" : "",
                            .retires = retirement_from(model["deprecation_date"])});
  }
  return import;
}

}  // namespace tco
