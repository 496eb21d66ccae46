#include "sizing/catalogue.hpp"

#include <cmath>
#include <set>
#include <utility>

#include "core/number.hpp"
#include "core/ranges.hpp"
#include "core/text.hpp"
#include "messages/sizing.hpp"
#include "sizing/catalogue_file.hpp"

namespace tco {
namespace {

const std::vector<Gpu>& builtin_gpus() {
  static const auto gpus = read_catalogue(builtin_source("models/gpus.yaml")).gpus;
  return gpus;
}

const std::vector<Llm>& builtin_llms() {
  static const auto llms = read_catalogue(builtin_source("models/llms.yaml")).llms;
  return llms;
}

template <class Entry>
std::vector<Entry> overlaid(std::vector<Entry> entries, const std::vector<Entry>& more) {
  for (const Entry& entry : more) {
    std::erase_if(entries, [&](const Entry& old) { return old.id == entry.id; });
    entries.push_back(entry);
  }
  return entries;
}

template <class Entry>
[[noreturn]] void refuse_name(std::string_view name, const std::vector<Entry>& entries, MessageType<2> problem,
                              const Message& cure) {
  const auto ids = map_each(entries, &Entry::id);
  const auto meant = nearest(lower(name), ids);
  const auto alike = meant ? std::vector{*meant} : most_alike(lower(name), ids, 3);
  throw TextError(
      problem(ticked(name), alike.empty() ? cure : msg::suggestion_and_cure(did_you_mean(alike, cure), cure)));
}

/// Runs of letters and runs of digits, in lower case.
std::set<std::string> words_of(std::string_view name) {
  std::set<std::string> words;
  std::string word;
  for (const char c : lower(name) + " ") {
    const bool belongs = is_letter(c) || is_digit(c);
    if (!word.empty() && (!belongs || is_digit(c) != is_digit(word.back()))) words.insert(std::exchange(word, ""));
    if (belongs) word += c;
  }
  return words;
}

/// Words that tell one card from another, such as `Ti`, must be there; a brand, a size or a socket need not be.
bool could_mean(const std::set<std::string>& said, const Gpu& gpu) {
  const std::string size = plain_number(gpu.memory / kGiB);
  const auto allowed = words_of(gpu.id + " " + gpu.name + " nvidia amd apple gb " + size);
  const auto optional = words_of("rtx rx pcie sxm " + size);
  const auto id = words_of(gpu.id);
  return std::includes(allowed.begin(), allowed.end(), said.begin(), said.end()) &&
         std::ranges::all_of(id,
                             [&](const std::string& word) { return said.contains(word) || optional.contains(word); });
}

bool leaves_shape_alone(const std::string& word) {
  static const std::set<std::string> words = {"instruct", "chat", "it",   "hf",  "base", "thinking",
                                              "gguf",     "awq",  "gptq", "fp8", "int4", "latest"};
  const bool is_release_date = word.size() == 4 && std::ranges::all_of(word, is_digit);
  return words.contains(word) || word.starts_with("v0.") || is_release_date;
}

}  // namespace

void Catalogue::add(const Source& file) {
  sources_.push_back(file);
  const CatalogueFile entries = read_catalogue(file);
  own_gpus_ = overlaid(own_gpus_, entries.gpus);
  own_llms_ = overlaid(own_llms_, entries.llms);
}

std::vector<Gpu> Catalogue::gpus() const { return overlaid(builtin_gpus(), own_gpus_); }
std::vector<Llm> Catalogue::llms() const { return overlaid(builtin_llms(), own_llms_); }

Gpu Catalogue::gpu(std::string_view name) const {
  const std::vector<Gpu> all = gpus();
  const auto is_it = [wanted = squashed(name)](const std::string& known) { return squashed(known) == wanted; };
  for (std::size_t i = all.size(); i-- > 0;) {
    if (is_it(all[i].id) || is_it(all[i].name) || std::ranges::any_of(all[i].aliases, is_it)) return all[i];
  }
  std::vector<std::string> candidates;
  for (const Gpu& one : all) {
    if (could_mean(words_of(name), one)) candidates.push_back(one.id);
  }
  if (candidates.size() == 1) return gpu(candidates.front());
  if (candidates.empty()) refuse_name(name, all, msg::unknown_gpu, msg::see_gpus());
  throw TextError(msg::gpu_is_ambiguous(ticked(name), listed(ticked(candidates), "or")));
}

Llm Catalogue::llm(std::string_view name) const {
  const std::vector<Llm> all = llms();
  for (const auto spelling : {squashed, bare_model_name}) {
    const std::string wanted = spelling(name);
    const auto is_it = [&](const std::string& known) { return spelling(known) == wanted; };
    for (std::size_t i = all.size(); i-- > 0;) {
      if (is_it(all[i].id)) return all[i];
      const auto alias = std::ranges::find_if(all[i].aliases, is_it);
      if (alias == all[i].aliases.end()) continue;
      Llm same_shape = all[i];
      same_shape.id = *alias;
      return same_shape;
    }
  }
  refuse_name(name, all, msg::unknown_model, msg::see_models());
}

Llm llm_of_size(double parameters) {
  const Catalogue builtin;
  const auto distance = [&](const Llm& llm) { return std::abs(std::log(llm.parameters / parameters)); };
  Llm llm = builtin.llm("llama-3.2-1b");
  for (const char* id : {"llama-3.2-3b", "llama-3.1-8b", "qwen3-14b", "qwen3-32b", "llama-3.1-70b", "llama-3.1-405b"}) {
    if (Llm other = builtin.llm(id); distance(other) < distance(llm)) llm = std::move(other);
  }
  const double scale = parameters / llm.parameters;
  llm.note = "shaped like " + llm.id + ", with full attention; a model with windows or states has a far smaller cache";
  llm.id = "a " + parameters_text(parameters) + " model";
  llm.parameters = parameters;
  llm.layers = std::max(1.0, std::round(llm.layers * std::cbrt(scale)));
  llm.hidden = std::round(llm.hidden * std::cbrt(scale));
  llm.vocab = std::round(llm.vocab * scale / std::cbrt(scale));
  llm.groups.front().layers = llm.layers;
  llm.context = 0;
  llm.is_guessed = true;
  return llm;
}

std::string bare_model_name(std::string_view name) {
  auto words = split(replace_all(replace_all(lower(name.substr(name.rfind('/') + 1)), "_", "-"), " ", "-"), '-');
  while (words.size() > 1 && leaves_shape_alone(words.back())) words.pop_back();
  if (words.front() == "meta") words.erase(words.begin());
  return squashed(join(words, ""));
}

}  // namespace tco
