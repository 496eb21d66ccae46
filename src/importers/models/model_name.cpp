#include "importers/models/model_name.hpp"

#include "core/limits.hpp"
#include "core/text.hpp"
#include "importers/models/gguf.hpp"
#include "importers/models/hugging_face.hpp"

namespace tco {

bool names_model_file(std::string_view name) {
  return lower(name).ends_with(".json") || lower(name).ends_with(".gguf");
}

Llm llm_named(std::string_view name, const Catalogue& catalogue, const Files& files,
              const std::filesystem::path& folder) {
  if (!names_model_file(name)) return catalogue.llm(name);
  files.require_regular(folder / name);
  if (lower(name).ends_with(".gguf")) return read_gguf(files, folder / name);
  return read_hugging_face_config(files.read(folder / name, limits::kModelFileBytes));
}

}  // namespace tco
