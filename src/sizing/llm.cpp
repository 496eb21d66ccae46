#include "sizing/llm.hpp"

#include <fmt/format.h>

#include "core/diagnostic.hpp"
#include "core/number.hpp"
#include "core/text.hpp"

namespace tco {

void Llm::check() const {
  if (kv_heads > heads) throw TextError("it has more key-value heads than heads; correct one of them");
  if (sliding_layers > layers || dense_layers > layers)
    throw TextError("it has more layers of one kind than layers; correct one of them");
  if ((sliding_layers > 0) != (sliding_window > 0))
    throw TextError("it needs both a sliding window and its layers, or neither");
  if (experts > 0 && (experts_active == 0 || experts_active > experts || expert_ffn == 0))
    throw TextError("a mixture of experts needs the experts that a token uses, and their width; add them");
  if (body() <= 0)
    throw TextError("its experts and embeddings alone have more than its `parameters`; count the whole model");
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
  throw TextError(
      fmt::format("{} is no count of parameters; write one from `10M` to `100T`, as in `70B`", ticked(text)));
}

std::string parameters_text(double parameters) { return plain_number(parameters / 1e9, 3) + "B"; }

}  // namespace tco
