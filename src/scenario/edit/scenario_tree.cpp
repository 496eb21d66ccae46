#include "scenario/edit/scenario_tree.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "messages/input.hpp"
#include "messages/scenario.hpp"
#include "scenario/edit/base_file.hpp"
#include "scenario/edit/overlay.hpp"
#include "scenario/keys.hpp"

namespace tco {
namespace {

namespace fs = std::filesystem;

DecimalMark declared_mark(const Node& root) {
  const Member* member = root.find("decimal");
  const std::string word = member != nullptr ? lower(trim(member->value->text)) : "";
  if (word == "point") return DecimalMark::point;
  return word == "comma" ? DecimalMark::comma : DecimalMark::unknown;
}

/// `chain` holds the files that extend this one, and `bytes` their size together.
NodePtr parse_with_bases(ScenarioTree& tree, const Source& source, std::vector<fs::path> chain, std::size_t bytes) {
  NodePtr root = chain.empty() ? parse_yaml(source, tree.diagnostics) : parse_base(source, tree.diagnostics);
  chain.push_back(tree.files->canonical(source->name));
  bytes += source->text.size();
  if (const Member* extends = root->find("extends"); extends != nullptr && extends->value->is_scalar()) {
    const Position& where = extends->value->where;
    const fs::path path = fs::path(source->name).parent_path() / extends->value->text;
    if (contains(chain, tree.files->canonical(path)))
      throw InputError(where, msg::extends_cycle(ticked(extends->value->text)));
    tree.files->require_regular(path, where);
    const Source base_source = tree.files->read(path, limits::kScenarioBytes, where);
    if (chain.size() >= limits::kDepth || bytes + base_source->text.size() > limits::kScenarioBytes)
      throw InputError(where, msg::extends_over_limit(limits::kDepth, limits::kScenarioBytes >> 20U));
    const NodePtr base = parse_with_bases(tree, base_source, chain, bytes);
    if (!base->is_map()) throw InputError(where, msg::base_is_not_a_scenario(ticked(extends->value->text)));
    tree.bases.push_back(base_source);
    root = merge_over(base, root, tree.diagnostics);
  }
  tree.decimal_marks[source.get()] = declared_mark(*root);
  return root;
}

}  // namespace

ScenarioTree ScenarioTree::load(const Files& files, const fs::path& path) {
  return parse(files, files.read(path, limits::kScenarioBytes));
}

ScenarioTree ScenarioTree::parse(const Files& files, const Source& source) {
  if (source->text.size() > limits::kScenarioBytes)
    throw InputError({}, msg::file_too_large(source->name, limits::kScenarioBytes >> 20U));
  ScenarioTree tree;
  tree.files = &files;
  tree.source = source;
  tree.root = parse_with_bases(tree, source, {}, 0);
  return tree;
}

const Node& ScenarioTree::at(const std::string& path) const {
  const Node* node = root.get();
  for (const std::string& step : split(path, '.')) node = &(*node)[step];
  return *node;
}

std::string ScenarioTree::full_path(const std::string& path) const {
  const std::string first = path.substr(0, path.find('.'));
  return at("options").find(first) != nullptr && sections::scenario().find(first) == nullptr ? "options." + path : path;
}

DecimalMark ScenarioTree::decimal_mark() const { return declared_mark(*root); }

void ScenarioTree::switch_off(const std::string& option) {
  const Node options = at("options");
  for (const Member& other : options.members) {
    if ((*other.value)["like"].text == option && other.value->find("part") == nullptr)
      set(KeyPath::of_option(other.key).child("part").text(), "false");
  }
  set(KeyPath::of_option(option).child("part").text(), "true");
}

void ScenarioTree::detach(const std::string& path) {
  std::string start;
  for (const std::string& step : split(path, '.')) {
    start += (start.empty() ? "" : ".") + step;
    for (std::size_t depth = 0; depth < limits::kDepth; ++depth) {
      const Member* assumption = at("assumptions").find(at(start)["use"].text);
      if (assumption == nullptr) break;
      root = set_path(root, start, assumption->value, diagnostics);
    }
  }
}

void ScenarioTree::set(const std::string& path, const NodePtr& value) {
  if (path == "extends") return diagnostics.error(value->where, msg::extends_cannot_be_set());
  const KeyPath at(full_path(path));
  try {
    // An option or a model may be called `x2`.
    const bool takes_text = at.key().type == Key::Type::text && !at.key().holds_quantity && !at.key().name.empty();
    const bool names_an_option = this->at("options").find(value->text) != nullptr;
    if (const auto factor =
            takes_text || names_an_option ? std::nullopt : Scaling::factor_in(value->text, decimal_mark())) {
      scalings.push_back({at.key().holds_quantity ? at.parent() : at, *factor, value->where});
      return;
    }
  } catch (const TextError& problem) {
    return diagnostics.error(value->where, problem.message);
  }
  const std::string replaced = (at.key().holds_quantity ? at.parent() : at).text() + ".";
  std::erase_if(scalings, [&](const Scaling& old) { return (old.path.text() + ".").starts_with(replaced); });
  root = set_path(root, at.text(), value, diagnostics);
}

void ScenarioTree::set(const std::string& path, const std::string& value, std::string_view flag) {
  SourceText typed = *decode_source(fmt::format("{} {}", flag, path), trim(value));
  typed.flag = flag;
  const Source argument = std::make_shared<SourceText>(std::move(typed));
  const std::string& text = argument->text;
  const Position where{argument, 0};

  if (text.empty()) return diagnostics.error(where, msg::set_value_missing());
  const bool is_yaml = text == "null" || text == "~" || text.find_first_of("{[\"'") == 0;
  const NodePtr node = is_yaml ? parse_yaml(argument, diagnostics) : scalar_at(where, text);
  set(path, node);
  if (path == "decimal") {
    for (auto& [file, mark] : decimal_marks) mark = declared_mark(*root);
  }
  decimal_marks[argument.get()] = declared_mark(*root);
}

}  // namespace tco
