#pragma once

#include <functional>
#include <string>

#include "input/node.hpp"

namespace tco {

/// The text as a YAML scalar that is safe inside brackets, in quotes if it needs them.
std::string yaml_scalar(const std::string& text);

/// On one line.
std::string in_brackets(const Node& node);

/// YAML that parses to the same mapping. What is short, or lies deep, goes in brackets on one line. `comment_on` may
/// give each key's line a comment.
std::string to_yaml(const Node& root, const std::function<std::string(const Member&)>& comment_on = {});

}  // namespace tco
