#include <algorithm>

#include "core/text.hpp"
#include "importers/prices/price_list.hpp"
#include "input/json.hpp"

namespace tco {
namespace {

std::optional<std::string> why_not_imported(const std::string& key, const Node& model) {
  const std::string& provider = model["litellm_provider"].text;
  const std::string& mode = model["mode"].text;
  if (key == "sample_spec" || provider.empty()) return "not a model";
  if (mode != "chat" && mode != "completion" && mode != "responses" && mode != "embedding" && !mode.empty())
    return "not priced by text tokens";
  if (provider == "wandb") return "wandb's prices, which are off by orders of magnitude";
  if (provider == "openrouter") return "OpenRouter's prices, which its own feed has";
  if (key.starts_with("ft:")) return "a fine-tuned model";
  const auto steps = split(key, '/');
  const bool names_region = steps.size() > 2 && (provider.starts_with("azure") || provider.starts_with("bedrock"));
  return names_region ? std::optional<std::string>("one region's or one plan's price") : std::nullopt;
}

}  // namespace

Import read_litellm(const Source& source, std::optional<Date> date) {
  const NodePtr root = parse_json(source);
  if (!root->is_map()) throw not_this_feed(source, "LiteLLM's map of models");
  Import import;
  for (const Member& member : root->members) {
    const Node& model = *member.value;
    if (const auto reason = why_not_imported(member.key, model)) {
      import.skip(*reason, member.key);
      continue;
    }
    const auto price = [&](std::string_view name) { return per_million(model[name].number()); };
    const bool is_tiered = std::any_of(model.members.begin(), model.members.end(), [](const Member& one) {
      return one.key.starts_with("input_cost_per_token_above");
    });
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
                            .note = is_tiered ? "dearer for long prompts" : ""});
  }
  return import;
}

}  // namespace tco
