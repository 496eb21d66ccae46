#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace tco {

/// An error, a warning or a reason, before it is put into words. An argument is another message, or a literal.
struct Message {
  std::string_view id{};  ///< Empty for a literal.
  std::vector<Message> arguments{};
  std::string literal{};
  bool is_figure = false;

  [[nodiscard]] std::string english() const;
  bool operator==(const Message&) const = default;
};

/// Puts a message into a reader's words.
using Wording = std::function<std::string(const Message&)>;

std::vector<std::string> in_english(const std::vector<Message>& messages);

/// Text that no language changes: a user's name, an id, or a library's own words.
Message verbatim(std::string_view text);
/// A number, perhaps with its unit, as English writes it. A language gives it its own marks and words.
Message figure(std::string_view english);
Message figure(double number);

/// A message, a number or a text that is about to become an argument. It owns nothing, so a call compiles to little.
class MessageArgument {
 public:
  explicit MessageArgument(const Message& message) : message_(&message) {}
  explicit MessageArgument(std::string_view text) : text_(text) {}
  template <class Number>
  requires std::is_arithmetic_v<Number>
  explicit MessageArgument(Number number) : number_(static_cast<double>(number)) {}

  [[nodiscard]] Message message() const;

 private:
  const Message* message_ = nullptr;
  std::string_view text_;
  std::optional<double> number_;
};

Message message_with(std::string_view id, std::initializer_list<MessageArgument> arguments);

/// Makes the messages of one id. The build declares one in `msg` for each line of `messages/PART.txt`.
template <std::size_t kArguments>
struct MessageType {
  std::string_view id;

  template <class... Arguments>
  Message operator()(const Arguments&... arguments) const {
    static_assert(sizeof...(Arguments) == kArguments, "this message takes another number of arguments");
    return message_with(id, {MessageArgument(arguments)...});
  }
};

/// The wording with the arguments in its places. `{}` takes the next one, and `{0}` to `{9}` the one of that number.
std::string fill_in(std::string_view wording, const std::vector<std::string>& arguments);

constexpr std::size_t count_arguments(std::string_view wording) {
  std::size_t count = 0;
  for (std::size_t at = 0; at + 1 < wording.size(); ++at) {
    const char next = wording[at + 1];
    if (wording[at] == '{' && next == '}') ++count;
    if (wording[at] == '{' && next >= '0' && next <= '9') count = std::max<std::size_t>(count, 1U + (next & 0xF));
  }
  return count;
}

/// Every message's English wording, by id.
const std::map<std::string_view, std::string_view>& english_messages();

}  // namespace tco
