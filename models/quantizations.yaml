# Bits a weight in a model's body, and in its output head if that differs.
#
# A GGUF format mixes types of block, so its bits are worked back from the file sizes that ggml-org/llama.cpp and
# XiongjieDai/GPU-Benchmarks-on-LLM-Inference list for Llama 8B and 70B; Q4_1, Q5_0 and Q5_1 are their blocks' own. The
# servers' formats include their scales. `nominal` is what the rule of thumb counts. `usual` marks those offered as cures.
IQ1_S: {bits: 1.72, head: 5.5, gguf: true}
IQ1_M: {bits: 1.88, head: 5.5, gguf: true}
IQ2_XXS: {bits: 2.14, head: 5.5, gguf: true}
IQ2_XS: {bits: 2.37, head: 5.5, gguf: true}
IQ2_S: {bits: 2.51, head: 5.5, gguf: true}
IQ2_M: {bits: 2.72, head: 5.5, gguf: true}
Q2_K_S: {bits: 2.72, head: 6.56, gguf: true}
Q2_K: {bits: 2.93, head: 6.56, gguf: true, usual: true}
IQ3_XXS: {bits: 3.04, head: 6.56, gguf: true}
IQ3_XS: {bits: 3.28, head: 6.56, gguf: true}
Q3_K_S: {bits: 3.45, head: 6.56, gguf: true}
IQ3_S: {bits: 3.46, head: 6.56, gguf: true}
IQ3_M: {bits: 3.57, head: 6.56, gguf: true}
Q3_K_M: {bits: 3.83, head: 6.56, gguf: true, usual: true}
Q3_K_L: {bits: 4.16, head: 6.56, gguf: true}
IQ4_XS: {bits: 4.29, head: 6.56, gguf: true}
Q4_0: {bits: 4.52, head: 6.56, gguf: true}
IQ4_NL: {bits: 4.53, head: 6.56, gguf: true}
Q4_K_S: {bits: 4.54, head: 6.56, gguf: true}
Q4_K_M: {bits: 4.79, head: 6.56, gguf: true, usual: true}
Q4_1: {bits: 5, head: 6.56, gguf: true}
Q5_0: {bits: 5.5, head: 6.56, gguf: true}
Q5_K_S: {bits: 5.5, head: 6.56, gguf: true}
Q5_K_M: {bits: 5.65, head: 6.56, gguf: true, usual: true}
Q5_1: {bits: 6, head: 6.56, gguf: true}
Q6_K: {bits: 6.56, head: 6.56, gguf: true, usual: true}
Q8_0: {bits: 8.5, head: 8.5, gguf: true, usual: true}
INT4: {bits: 4.25, nominal: 4, aliases: [AWQ, GPTQ, W4A16, 4-bit], usual: true}
MXFP4: {bits: 4.25, nominal: 4, experts_only: true}
NVFP4: {bits: 4.5, nominal: 4, arithmetic: 4, aliases: [FP4]}
FP8: {bits: 8, arithmetic: 8, usual: true}
INT8: {bits: 8.25, nominal: 8, aliases: [W8A16, 8-bit]}
F16: {bits: 16, aliases: [FP16]}
BF16: {bits: 16}
F32: {bits: 32, aliases: [FP32]}
