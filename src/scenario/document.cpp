#include "scenario/document.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "input/yaml.hpp"
#include "scenario/keys.hpp"
#include "scenario/overlay.hpp"

namespace tco {
namespace {

namespace fs = std::filesystem;

DecimalMark declared_mark(const Node& root) {
  const Member* member = root.find("decimal");
  const std::string word = member != nullptr ? lower(trim(member->value->text)) : "";
  if (word == "point") return DecimalMark::point;
  return word == "comma" ? DecimalMark::comma : DecimalMark::unknown;
}

fs::path identity_of(const fs::path& path) {
  std::error_code ignored;
  const fs::path real = fs::weakly_canonical(path, ignored);
  return real.empty() ? path : real;
}

/// `chain` holds the files that extend this one, and `bytes` their size together.
NodePtr parse_with_bases(Document& document, const Source& source, std::vector<fs::path> chain, std::size_t bytes) {
  NodePtr root = parse_yaml(source, document.diagnostics);
  chain.push_back(identity_of(source->name));
  bytes += source->text.size();
  if (const Member* extends = root->find("extends"); extends != nullptr && extends->value->is_scalar()) {
    const Position& where = extends->value->where;
    const fs::path path = fs::path(source->name).parent_path() / extends->value->text;
    if (std::find(chain.begin(), chain.end(), identity_of(path)) != chain.end()) {
      throw InputError(where, fmt::format("`extends` goes round in a cycle back to {}; remove one link",
                                          ticked(extends->value->text)));
    }
    const Source base_source = read_source(path, limits::kScenarioBytes, where);
    if (chain.size() >= limits::kDepth || bytes + base_source->text.size() > limits::kScenarioBytes) {
      throw InputError(where,
                       fmt::format("`extends` is over the limit of {} files or {} MiB together; shorten the chain",
                                   limits::kDepth, limits::kScenarioBytes >> 20U));
    }
    const NodePtr base = parse_with_bases(document, base_source, chain, bytes);
    if (!base->is_map())
      throw InputError(where, fmt::format("{} is not a scenario; extend a file of keys", ticked(extends->value->text)));
    document.bases.push_back(base_source);
    root = merge_over(base, root, document.diagnostics);
  }
  document.decimal_marks[source.get()] = declared_mark(*root);
  return root;
}

}  // namespace

Document Document::load(const fs::path& path) { return parse(read_source(path, limits::kScenarioBytes)); }

Document Document::parse(const Source& source) {
  Document document;
  document.source = source;
  document.root = parse_with_bases(document, source, {}, 0);
  return document;
}

const Node& Document::at(const std::string& path) const {
  const Node* node = root.get();
  for (const std::string& step : split(path, '.')) node = &(*node)[step];
  return *node;
}

std::string Document::full_path(const std::string& path) const {
  const std::string first = path.substr(0, path.find('.'));
  return at("options").find(first) != nullptr && sections::scenario().find(first) == nullptr ? "options." + path : path;
}

DecimalMark Document::decimal_mark() const { return declared_mark(*root); }

void Document::detach(const std::string& path) {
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

void Document::set(const std::string& path, const std::string& value, std::string_view flag) {
  const Source argument = decode_source(fmt::format("{} {}", flag, path), trim(value));
  const std::string& text = argument->text;
  const Position where{argument, 0};
  if (path == "extends") return diagnostics.error(where, "`extends` cannot be set; write it in the file");
  if (text.empty()) return diagnostics.error(where, "the value is missing; give one, or `null` to remove the key");
  const bool is_yaml = text == "null" || text == "~" || text.find_first_of("{[\"'") == 0;
  const NodePtr node =
      is_yaml ? parse_yaml(argument, diagnostics) : share({.kind = Node::Kind::scalar, .where = where, .text = text});
  root = set_path(root, full_path(path), node, diagnostics);
  if (path == "decimal") {
    for (auto& [file, mark] : decimal_marks) mark = declared_mark(*root);
  }
  decimal_marks[argument.get()] = declared_mark(*root);
}

}  // namespace tco
