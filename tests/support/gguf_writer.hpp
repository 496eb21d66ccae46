#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tco::testing {

/// Writes the header of a GGUF file of version 3.
class GgufWriter {
 public:
  void key(const std::string& name, std::uint32_t number) { add_key(name, 4, whole(number, 4)); }
  void key(const std::string& name, const std::string& words) { add_key(name, 8, text(words)); }
  /// `type` is ggml's: 1 for F16, 8 for Q8_0, 12 for Q4_K.
  void tensor(const std::string& name, const std::vector<std::uint64_t>& shape, std::uint32_t type) {
    tensors_ += text(name) + whole(shape.size(), 4);
    for (const std::uint64_t length : shape) tensors_ += whole(length, 8);
    tensors_ += whole(type, 4) + whole(0, 8);
    ++tensor_count_;
  }
  [[nodiscard]] std::string bytes() const {
    return std::string("GGUF") + whole(3, 4) + whole(tensor_count_, 8) + whole(key_count_, 8) + keys_ + tensors_;
  }

 private:
  static std::string whole(std::uint64_t number, unsigned size) {
    std::string bytes;
    for (unsigned i = 0; i < size; ++i) bytes += static_cast<char>(number >> (8 * i) & 0xFFU);
    return bytes;
  }
  static std::string text(const std::string& words) { return whole(words.size(), 8) + words; }
  void add_key(const std::string& name, std::uint32_t type, const std::string& value) {
    keys_ += text(name) + whole(type, 4) + value;
    ++key_count_;
  }

  std::string keys_;
  std::string tensors_;
  std::uint64_t key_count_ = 0;
  std::uint64_t tensor_count_ = 0;
};

inline GgufWriter small_gguf() {
  GgufWriter file;
  file.key("general.architecture", "llama");
  file.key("general.file_type", 15);
  file.key("llama.block_count", 2);
  file.key("llama.embedding_length", 256);
  file.key("llama.attention.head_count", 4);
  file.key("llama.attention.head_count_kv", 2);
  file.tensor("token_embd.weight", {256, 1000}, 8);
  file.tensor("output.weight", {256, 1000}, 1);
  for (const char* name : {"blk.0.ffn_up.weight", "blk.1.ffn_up.weight"}) file.tensor(name, {256, 4096}, 12);
  return file;
}

}  // namespace tco::testing
