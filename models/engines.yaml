# The engines that `engine` can name. If none is named, the first that takes the format on the card is used; on a
# unified-memory machine llama.cpp comes first.
#
#   server        Its speeds follow the model of the batching servers in speed.yaml, and not that of llama.cpp.
#   formats       Families from quantizations.yaml. `converts` are those that it loads, but is not made for.
#   memory        The share of a card that it takes by default. A server's is of the 98 % that the driver leaves.
#   sequences     The most requests at once. `on_large_cards` is for those over 70 GiB, apart from the A100.
#   reserves      For each request: its whole `context`, its own `length`, or `blocks` as it grows.
#   tensor_split  `heads` if the cards must divide the heads, and divide or be a multiple of the KV heads.
#   offloads      What it can compute on the CPU, from system RAM.
#   host_cache    The RAM that it gives to idle conversations by default, in GiB; absent if it cannot.
#   measured      What speed.yaml was fitted to: `batches`, a `lone` request, or nothing if absent.
vllm:
  server: true
  formats: [plain, integer, fp8, nvfp4, mxfp4]
  converts: [gguf]
  caches: [f16, fp8]
  makers: [nvidia, amd, intel]
  memory: 0.92
  sequences: 256
  on_large_cards: 1024
  reserves: blocks
  tensor_split: heads
  host_cache: 0
  shares_prefix: true
  measured: batches
  source: "vllm-project/vllm: vllm/config/cache.py, vllm/engine/arg_utils.py, vllm/model_executor/models/llama.py"
llama.cpp:
  formats: [gguf, plain, mxfp4]
  caches: [f16, q8_0, q4_0]
  makers: [nvidia, amd, intel, apple]
  sequences: 64 # Assumed to be set with --parallel; the default is 4.
  reserves: context
  tensor_split: any
  offloads: [experts, layers]
  host_cache: 8
  measured: batches
  source: "ggml-org/llama.cpp: tools/server/README.md, docs/multi-gpu.md"
mlx:
  formats: [mlx, plain, mxfp4, nvfp4]
  converts: [integer]
  caches: [f16, q8_0, q4_0]
  makers: [apple]
  sequences: 32
  reserves: length
  measured: lone
  source: "ml-explore/mlx-lm: mlx_lm/utils.py, mlx_lm/server.py"
exllamav3:
  formats: [exl3, plain]
  caches: [f16, q8_0, q4_0]
  makers: [nvidia]
  sequences: 32
  reserves: length
  tensor_split: any
  offloads: [experts]
  shares_prefix: true
  source: "turboderp-org/exllamav3; theroyallab/tabbyAPI: config_sample.yml"
exllamav2:
  formats: [exl2, plain]
  converts: [integer] # GPTQ, but not AWQ.
  caches: [f16, q8_0, q4_0]
  makers: [nvidia, amd]
  sequences: 32
  reserves: length
  tensor_split: any
  shares_prefix: true
  source: "turboderp-org/exllamav2; theroyallab/tabbyAPI: README.md"
ollama:
  formats: [gguf, plain, mxfp4]
  converts: [mlx]
  caches: [f16, q8_0, q4_0]
  makers: [nvidia, amd, intel, apple]
  sequences: 1 # OLLAMA_NUM_PARALLEL
  reserves: context
  offloads: [layers]
  source: "ollama/ollama: docs/faq.mdx, docs/gpu.mdx"
sglang:
  server: true
  formats: [plain, integer, fp8, nvfp4, mxfp4]
  converts: [gguf]
  caches: [f16, fp8]
  makers: [nvidia, amd, intel]
  memory: 0.88 # For weights and cache. It works out a share for each card, and falls back on this one.
  sequences: 2048 # Assumed; by default only memory limits it.
  reserves: blocks
  tensor_split: heads
  offloads: [experts] # Through KTransformers.
  host_cache: 0
  shares_prefix: true
  measured: batches
  source: "sgl-project/sglang: docs/advanced_features/server_arguments.md, python/sglang/srt/models/llama.py"
trtllm:
  server: true
  formats: [plain, integer, fp8, nvfp4, mxfp4]
  caches: [f16, fp8]
  makers: [nvidia]
  memory: 0.9
  sequences: 2048
  reserves: length
  tensor_split: heads
  host_cache: 0
  shares_prefix: true
  measured: batches
  source: "NVIDIA/TensorRT-LLM: docs/source/features/quantization.md, docs/source/features/parallel-strategy.md"
