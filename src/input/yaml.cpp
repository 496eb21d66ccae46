#include "input/yaml.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/mark.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <optional>
#include <sstream>
#include <unordered_map>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "input/yaml_pitfalls.hpp"
#include "messages/input.hpp"

namespace tco {
namespace {

/// A finished node, with its size once aliases are expanded.
struct Subtree {
  NodePtr node;
  std::size_t nodes = 1;
  std::size_t depth = 0;
};

/// A list or a map that is still being read.
struct OpenNode {
  Node node;
  YAML::anchor_t anchor = 0;
  bool is_flow = false;
  std::size_t nodes_before = 0;
  std::size_t depth = 1;
  NodePtr key{};
  std::vector<NodePtr> merged{};
  std::unordered_map<std::string, std::size_t> index_of_key{};
};

class TreeBuilder : public YAML::EventHandler {
 public:
  TreeBuilder(Source source, Diagnostics& diagnostics) : source_(std::move(source)), diagnostics_(diagnostics) {}

  [[nodiscard]] NodePtr root() const { return root_ ? root_ : share({.where = {source_, 0}}); }

  [[nodiscard]] Position at(const YAML::Mark& mark) const {
    return {source_, std::min(static_cast<std::size_t>(std::max(mark.pos, 0)), source_->text.size())};
  }

  /// The innermost `{` or `[` that is still open.
  [[nodiscard]] std::optional<Position> open_bracket() const {
    return !open_.empty() && open_.back().is_flow ? std::optional(open_.back().node.where) : std::nullopt;
  }

  [[noreturn]] void fail(const Position& where, Message message) {
    diagnostics_.error(where, std::move(message));
    diagnostics_.throw_if_errors();
    throw std::logic_error("an error was lost");
  }

  void OnDocumentStart(const YAML::Mark& mark) override {
    // yaml-cpp starts a document at a stray `,` again and again.
    if (document_start_ == mark.pos) fail(at(mark), msg::yaml_stray_character());
    document_start_ = mark.pos;
  }
  void OnDocumentEnd() override {}

  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const Position where = at(mark);
    const bool is_key = !open_.empty() && open_.back().node.is_map() && !open_.back().key;
    if (is_key && spells_null(where, true)) return OnScalar(mark, "?", anchor, "null");
    finish({share({.kind = spells_null(where, false) ? Node::Kind::null : Node::Kind::empty, .where = where})}, anchor,
           1);
  }

  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& text) override {
    Node node{.kind = Node::Kind::scalar, .where = at(mark), .text = text};
    if (const auto problem = runaway_quote(node.where)) fail(node.where, *problem);
    refuse_tag(node.where, tag);
    if (tag == "?") node.text = without_smart_quotes(text);
    node.follows_bare_comma = !open_.empty() && open_.back().is_flow && splits_number(node.where);
    finish({share(std::move(node))}, anchor, 1);
  }

  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const auto found = anchored_.find(anchor);
    if (found == anchored_.end()) fail(at(mark), msg::alias_inside_anchor());
    check_depth(at(mark), found->second.depth);
    finish(found->second, YAML::NullAnchor, found->second.nodes);
  }

  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    open(Node::Kind::list, at(mark), tag, anchor, style);
  }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    open(Node::Kind::map, at(mark), tag, anchor, style);
  }
  void OnSequenceEnd() override { close(); }
  void OnMapEnd() override { close(); }

 private:
  void refuse_tag(const Position& where, const std::string& tag) {
    if (tag.size() > 1 && !tag.starts_with("tag:yaml.org")) diagnostics_.error(where, msg::yaml_tag(ticked(tag)));
  }

  void check_depth(const Position& where, std::size_t more) {
    if (open_.size() + more > limits::kDepth) fail(where, msg::yaml_too_deep(limits::kDepth));
  }

  void open(Node::Kind kind, const Position& where, const std::string& tag, YAML::anchor_t anchor,
            YAML::EmitterStyle::value style) {
    check_depth(where, 1);
    refuse_tag(where, tag);
    open_.push_back({{.kind = kind, .where = where}, anchor, style == YAML::EmitterStyle::Flow, nodes_});
  }

  void close() {
    OpenNode done = std::move(open_.back());
    open_.pop_back();
    for (const auto& map : done.merged) {
      for (const auto& member : map->members) {
        if (done.index_of_key.emplace(member.key, 0).second) done.node.members.push_back(member);
      }
    }
    finish({share(std::move(done.node)), nodes_ - done.nodes_before + 1, done.depth}, done.anchor, 1);
  }

  void finish(const Subtree& tree, YAML::anchor_t anchor, std::size_t new_nodes) {
    nodes_ += new_nodes;
    if (nodes_ > limits::kNodes) fail(tree.node->where, msg::yaml_too_many_nodes());
    if (anchor != YAML::NullAnchor) anchored_[anchor] = tree;
    if (open_.empty()) return set_root(tree.node);
    OpenNode& parent = open_.back();
    parent.depth = std::max(parent.depth, tree.depth + 1);
    if (parent.node.is_list()) {
      parent.node.items.push_back(tree.node);
    } else if (!parent.key) {
      parent.key = tree.node;
    } else {
      add_member(parent, *std::exchange(parent.key, nullptr), tree.node);
    }
  }

  void set_root(const NodePtr& node) {
    if (node->kind == Node::Kind::empty) return;
    if (root_) fail(node->where, msg::second_yaml_document());
    root_ = node;
  }

  void add_member(OpenNode& map, const Node& key, const NodePtr& value) {
    if (!key.is_scalar()) return diagnostics_.error(key.where, msg::key_is_not_a_word());
    if (key.follows_bare_comma && value->kind == Node::Kind::empty && !map.node.members.empty())
      return rejoin_number(map.node.members.back(), key);
    if (key.text == "<<") return add_merge(map, key, value);
    const auto [known, is_new] = map.index_of_key.emplace(key.text, map.node.members.size());
    if (is_new) return map.node.members.push_back({key.text, key.where, value});
    diagnostics_.error(key.where, msg::key_repeated(ticked(key.text), map.node.members[known->second].where.line()));
  }

  /// Mends the tree as well, so that the two halves cause no further errors.
  void rejoin_number(Member& first_half, const Node& second_half) {
    Node whole = *first_half.value;
    whole.text += "," + second_half.text;
    diagnostics_.error(whole.where, msg::braces_split_number(ticked(whole.text), first_half.key, whole.text));
    first_half.value = share(std::move(whole));
  }

  void add_merge(OpenNode& map, const Node& key, const NodePtr& value) {
    for (const auto& source : value->is_list() ? value->items : std::vector{value}) {
      if (!source->is_map()) return diagnostics_.error(key.where, msg::merge_needs_mapping());
      map.merged.push_back(source);
    }
  }

  Source source_;
  Diagnostics& diagnostics_;
  NodePtr root_;
  std::vector<OpenNode> open_;
  std::map<YAML::anchor_t, Subtree> anchored_;
  std::size_t nodes_ = 0;
  std::optional<int> document_start_;
};

}  // namespace

NodePtr parse_yaml(const Source& source, Diagnostics& diagnostics) {
  TreeBuilder builder(source, diagnostics);
  if (const auto problem = check_before_parsing(source)) builder.fail(problem->where, problem->message);
  std::istringstream stream(source->text);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    const Diagnostic problem = explain_syntax_error(builder.at(error.mark), error.msg, builder.open_bracket());
    builder.fail(problem.where, problem.message);
  }
  return builder.root();
}

NodePtr builtin_yaml(std::string_view path) {
  Diagnostics diagnostics;
  NodePtr root = parse_yaml(builtin_source(path), diagnostics);
  diagnostics.throw_if_errors();
  return root;
}

}  // namespace tco
