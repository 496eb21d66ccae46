#include "sizing/llm.hpp"

#include "core/diagnostic.hpp"
#include "core/number.hpp"
#include "core/text.hpp"
#include "messages/sizing.hpp"

namespace tco {

void Llm::check() const {
  if (kv_heads > heads) throw TextError(msg::too_many_kv_heads());
  if (sliding_layers > layers || dense_layers > layers) throw TextError(msg::too_many_special_layers());
  if ((sliding_layers > 0) != (sliding_window > 0)) throw TextError(msg::sliding_window_incomplete());
  if (experts > 0 && (experts_active == 0 || experts_active > experts || expert_ffn == 0))
    throw TextError(msg::experts_incomplete());
  if (body() <= 0) throw TextError(msg::parameters_too_few());
}

double parse_parameters(std::string_view text) {
  constexpr double kFewest = 1e7;
  constexpr double kMost = 1e14;
  std::string_view rest = trim(text);
  const double number = !rest.empty() && is_digit(rest.front()) ? take_numeral(rest, DecimalMark::unknown).value : 0;
  const std::string word = lower(trim(rest));
  double size = 0;
  if (word.empty()) size = number < 1e5 ? 1e9 : 1;
  if (word == "m" || word == "million") size = 1e6;
  if (word == "b" || word == "billion") size = 1e9;
  if (word == "t" || word == "trillion") size = 1e12;
  if (number * size >= kFewest && number * size <= kMost) return number * size;
  throw TextError(msg::not_a_parameter_count(ticked(text)));
}

std::string parameters_text(double parameters) { return plain_number(parameters / 1e9, 3) + "B"; }

}  // namespace tco
