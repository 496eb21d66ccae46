#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace tco {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json(nullptr);
}

/// Indented, with a final newline. Bytes that are not UTF-8, as in a file's name, become U+FFFD.
inline std::string to_json_text(const Json& json) {
  return json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace tco
