#include "importers/models/checkpoint_modules.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <charconv>

#include "core/pattern.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "messages/importers.hpp"

namespace tco {
namespace {

const Node& module_names() {
  static const NodePtr file = builtin_yaml("models/modules.yaml");
  return *file;
}

const Node& naming_of(const std::string& model_type) {
  static const Node usual;
  for (const NodePtr& family : module_names()["families"].items) {
    const auto is_it = [&](const NodePtr& type) { return model_type.starts_with(type->text); };
    if (std::ranges::any_of((*family)["types"].items, is_it)) return *family;
  }
  return usual;
}

/// With each run of whole words that is a key of `renames` replaced, in their order.
std::string with_words_renamed(const std::string& path, const Node& renames) {
  std::string dotted = "." + path + ".";
  for (const Member& rename : renames.members)
    dotted = replace_all(dotted, "." + rename.key + ".", "." + rename.value->text + ".");
  return dotted.substr(1, dotted.size() - 2);
}

/// The 12 of `layers.12.mlp`, if `word` is `layers.`; nothing for `layers.1*`.
std::optional<std::size_t> number_after(std::string_view word, std::string_view pattern) {
  const std::size_t at = pattern.find(word);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view rest = pattern.substr(at + word.size());
  std::size_t number = 0;
  const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
  const bool is_whole = error == std::errc() && (end == rest.data() + rest.size() || *end == '.');
  return is_whole ? std::optional(number) : std::nullopt;
}

/// Without the roots, which differ between versions of Transformers, and without an ending that means "all of it".
std::string bare_glob(const std::string& pattern) {
  auto words = split(pattern, '.');
  std::erase(words, "");
  const auto is_root = [&](const NodePtr& root) { return root->text == words.front(); };
  while (words.size() > 1 && std::ranges::any_of(module_names()["root_words"].items, is_root))
    words.erase(words.begin());
  while (words.size() > 1 && (words.back() == "*" || words.back() == "weight")) words.pop_back();
  return join(words, ".");
}

bool names_what_is_not_counted(const std::string& pattern) {
  const std::string plain = replace_all(lower(pattern), "\\", "");
  return std::ranges::any_of(module_names()["not_counted"].items,
                             [&](const NodePtr& part) { return plain.find(part->text) != std::string::npos; });
}

}  // namespace

CheckpointModules::CheckpointModules(const std::vector<Matrix>& matrices, const std::string& model_type) {
  const Node& naming = naming_of(model_type);
  const auto& roots = (naming.find("roots") != nullptr ? naming : module_names())["roots"].items;
  const auto paths_of = [&](const std::string& name) {
    const std::string own = with_words_renamed(name, naming["renames"]);
    return map_each(roots, [&](const NodePtr& root) { return root->text + own; });
  };
  for (const Matrix& matrix : matrices) {
    modules_.push_back({matrix.layer, paths_of(fmt::format("layers.{}.{}", matrix.layer, matrix.name))});
    layers_ = std::max(layers_, matrix.layer + 1);
  }
  modules_.push_back({std::nullopt, {"lm_head", "language_model.lm_head"}});
  modules_.push_back({std::nullopt, paths_of("embed_tokens")});
}

std::vector<std::size_t> CheckpointModules::named_by(const std::string& pattern, const Position& where) {
  const bool is_regex =
      pattern.starts_with("re:") || pattern.starts_with(".*") || pattern.find_first_of("\\()^$|+") != std::string::npos;
  if (pattern.empty() || (!is_regex && number_after("experts.", pattern) > 0U)) return {};
  const std::string glob = bare_glob(pattern);
  // compressed-tensors matches from the start of a name.
  auto found = is_regex
                   ? matching_regex(pattern.starts_with("re:") ? pattern.substr(3) : ".*(?:" + pattern + ")", where)
                   : matching_glob("*." + glob + ".*");
  if (found.empty() && !is_regex)
    found = matching_glob("*." + with_words_renamed(glob, module_names()["fused"]) + ".*");
  const bool is_of_draft_layer = number_after("layers.", pattern) >= layers_;
  if (!found.empty() || is_of_draft_layer || names_what_is_not_counted(pattern)) return found;
  // AWQ takes any part of a name.
  if (!is_regex) found = matching_glob("*" + glob + "*");
  if (found.empty() && !first_unknown_) first_unknown_ = pattern;
  return found;
}

std::vector<std::size_t> CheckpointModules::matching_glob(const std::string& glob) const {
  const auto layer = number_after("layers.", glob);
  const auto matches = [&](const std::string& path) {
    return fnmatch(glob.c_str(), ("." + path + ".").c_str(), 0) == 0;
  };
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < modules_.size(); ++i) {
    if ((!layer || layer == modules_[i].layer) && std::ranges::any_of(modules_[i].paths, matches)) found.push_back(i);
  }
  return found;
}

std::vector<std::size_t> CheckpointModules::matching_regex(const std::string& regex, const Position& where) const {
  const auto pattern = Pattern::from_outside(regex);
  if (!pattern) throw InputError(where, msg::module_pattern_unreadable(ticked(regex)));
  const auto matches = [&](const std::string& path) { return pattern->matches_start(path); };
  std::vector<std::size_t> found;
  for (std::size_t i = 0; i < modules_.size(); ++i) {
    if (std::ranges::any_of(modules_[i].paths, matches)) found.push_back(i);
  }
  return found;
}

}  // namespace tco
