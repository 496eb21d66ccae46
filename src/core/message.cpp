#include "core/message.hpp"

#include <fmt/format.h>

#include "core/builtin_files.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"

namespace tco {

Message verbatim(std::string_view text) { return {.literal = std::string(text)}; }
Message figure(std::string_view english) { return {.literal = std::string(english), .is_figure = true}; }
Message figure(double number) { return figure(fmt::format("{}", number)); }

Message MessageArgument::message() const {
  return message_ != nullptr ? *message_ : number_ ? figure(*number_) : verbatim(text_);
}

Message message_with(std::string_view id, std::initializer_list<MessageArgument> arguments) {
  return {id, map_each(arguments, &MessageArgument::message)};
}

std::string Message::english() const {
  return id.empty() ? literal : fill_in(english_messages().at(id), in_english(arguments));
}

std::vector<std::string> in_english(const std::vector<Message>& messages) {
  return map_each(messages, &Message::english);
}

std::string fill_in(std::string_view wording, const std::vector<std::string>& arguments) {
  std::string text;
  for (std::size_t at = 0, next = 0; at < wording.size(); ++at) {
    const std::string_view rest = wording.substr(at);
    const bool is_numbered = rest.size() > 2 && rest[0] == '{' && is_digit(rest[1]) && rest[2] == '}';
    if (!is_numbered && !rest.starts_with("{}")) {
      text += rest[0];
      continue;
    }
    const std::size_t index = is_numbered ? static_cast<std::size_t>(rest[1] - '0') : next++;
    if (index < arguments.size()) text += arguments[index];
    at += is_numbered ? 2 : 1;
  }
  return text;
}

const std::map<std::string_view, std::string_view>& english_messages() {
  static const auto all = [] {
    std::map<std::string_view, std::string_view> by_id;
    for (auto [path, text] : builtin_files()) {
      while (path.starts_with("messages/") && !text.empty()) {
        const std::string_view line = text.substr(0, text.find('\n'));
        const std::size_t colon = line.find(": ");
        if (colon != std::string_view::npos) by_id.emplace(line.substr(0, colon), line.substr(colon + 2));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
      }
    }
    return by_id;
  }();
  return all;
}

}  // namespace tco
