#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/shared_flags.hpp"
#include "core/text.hpp"
#include "views/views.hpp"

namespace tco {
namespace {

ExitStatus list_models(const Arguments& arguments, const Environment& environment) {
  const std::string format = arguments.choice("format");
  const Catalogue catalogue = load_catalogue(arguments, environment);
  const auto& words = arguments.operands();
  const auto lacks_a_word = [&](const std::string& names) {
    return std::ranges::any_of(words, [&](const std::string& word) {
      return squashed(names).find(bare_model_name(word)) == std::string::npos;
    });
  };
  auto gpus = catalogue.gpus();
  auto llms = catalogue.llms();
  std::erase_if(gpus,
                [&](const Gpu& gpu) { return lacks_a_word("gpus " + gpu.id + gpu.name + join(gpu.aliases, "")); });
  std::erase_if(llms, [&](const Llm& llm) { return lacks_a_word("llms " + llm.id + join(llm.aliases, "")); });
  const Document document = gpus.empty() && llms.empty()
                                ? Document{Paragraph{fmt::format("No GPU or model has {} in its name; try fewer words.",
                                                                 listed(ticked(words)))}}
                                : catalogue_view(gpus, llms);
  print({document, catalogue_json(gpus, llms)}, format, environment);
  return ExitStatus::done;
}

}  // namespace

Command models_command() {
  return {"models",
          "[WORD...]",
          "List the GPUs and LLMs that can be named",
          "Add your own in a YAML file like models/gpus.yaml or models/llms.yaml: name it with `--catalogue` or a "
          "scenario's `catalogue`, or put it in ~/.local/share/tco/models/.",
          {{"format", "text|json|md", "What to print (default text)."}, kCatalogueFlag},
          {"tco models", "tco models h100"},
          list_models};
}

}  // namespace tco
