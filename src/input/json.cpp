#include "input/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "core/limits.hpp"
#include "messages/input.hpp"

namespace tco {
namespace {

/// Tells the tree builder how far the parser has read, which its events do not.
struct ReportingIterator {
  using iterator_category = std::forward_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** reached;

  reference operator*() const { return *at; }
  ReportingIterator& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const ReportingIterator& other) const { return at == other.at; }
};

class JsonTreeBuilder : public nlohmann::json::json_sax_t {
 public:
  explicit JsonTreeBuilder(Source source) : reached(source->text.data()), source_(std::move(source)) {}

  const char* reached;
  NodePtr root;

  bool null() override { return add({.kind = Node::Kind::null, .where = token_start()}); }
  bool boolean(bool value) override { return add_scalar(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return add_scalar(std::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return add_scalar(std::to_string(value)); }
  bool number_float(number_float_t value, const string_t&) override { return add_scalar(fmt::format("{}", value)); }
  bool string(string_t& value) override { return add_scalar(std::move(value)); }
  bool binary(binary_t&) override { return false; }
  bool start_object(std::size_t) override { return open(Node::Kind::map); }
  bool start_array(std::size_t) override { return open(Node::Kind::list); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    Open& map = open_.back();
    const auto [known, is_new] = map.index_of_key.emplace(name, map.node.members.size());
    const Position where = token_start();
    if (is_new) map.node.members.push_back({std::move(name), where, nullptr});
    map.next_member = known->second;
    return true;
  }

  bool parse_error(std::size_t offset, const std::string&, const nlohmann::detail::exception&) override {
    const bool is_cut_off = offset > source_->text.size();
    throw InputError({source_, std::min(offset - 1, source_->text.size())},
                     is_cut_off ? msg::json_cut_off() : msg::json_invalid());
  }

 private:
  struct Open {
    Node node;
    std::size_t next_member = 0;
    std::unordered_map<std::string, std::size_t> index_of_key{};
  };

  Position token_start() {
    const std::string& text = source_->text;
    const std::size_t start = std::min(text.find_first_not_of(" \t\n,:", token_end_), text.size());
    token_end_ = static_cast<std::size_t>(reached - text.data());
    return {source_, start};
  }

  bool add_scalar(std::string text) {
    return add({.kind = Node::Kind::scalar, .where = token_start(), .text = std::move(text)});
  }

  bool open(Node::Kind kind) {
    const Position where = token_start();
    if (open_.size() == limits::kDepth) throw InputError(where, msg::json_too_deep(limits::kDepth));
    open_.push_back({{.kind = kind, .where = where}});
    return true;
  }

  bool close() {
    token_start();
    Node done = std::move(open_.back().node);
    open_.pop_back();
    return add(std::move(done));
  }

  bool add(Node node) {
    if (++nodes_ > limits::kNodes) throw InputError(node.where, msg::json_too_many_nodes());
    NodePtr shared = share(std::move(node));
    if (open_.empty()) {
      root = std::move(shared);
    } else if (Open& parent = open_.back(); parent.node.is_list()) {
      parent.node.items.push_back(std::move(shared));
    } else {
      parent.node.members[parent.next_member].value = std::move(shared);
    }
    return true;
  }

  Source source_;
  std::vector<Open> open_;
  std::size_t token_end_ = 0;
  std::size_t nodes_ = 0;
};

}  // namespace

NodePtr parse_json(const Source& source) {
  JsonTreeBuilder builder(source);
  const std::string& text = source->text;
  nlohmann::json::sax_parse(ReportingIterator{text.data(), &builder.reached},
                            ReportingIterator{text.data() + text.size(), &builder.reached}, &builder);
  return builder.root;
}

}  // namespace tco
