# The constants of the speed model in src/sizing/speed.cpp. `bench/accuracy` fits them, starting from and held towards
# `start`, and measures the errors; docs/sizing.md has the method. Names that end in `_us` are microseconds.
llama_cpp:
  bandwidth: {fitted: 0.892, start: 0.85} # Of the memory bandwidth, reached on weights
  hbm: {fitted: 0.615, start: 0.6} # Times that, on cards with HBM
  cache_bandwidth: {fitted: 0.6, start: 0.6} # The same, on the KV cache
  layer_us: {fitted: 49.1, start: 50} # Launching one layer
  expert_layer_us: {fitted: 32.2, start: 30} # On top, for a layer of experts
  expert_spread: {fitted: 0.807, start: 0.8} # A batch of b picks experts like b^this separate tokens
  compute: {fitted: 0.477, start: 0.5} # Of the peak arithmetic, reached on prompts
  expert_compute: {fitted: 0.739, start: 0.6} # Times that, in experts
  attention: {fitted: 0.226, start: 0.3} # Of the peak, in attention
  tflops_cap: {fitted: 997, start: 1000} # What else limits a very fast card
  pipeline: {fitted: 0.717, start: 0.7} # n cards in a pipeline work like n^this
  apple_layer: {fitted: 2.52, start: 2} # Times the launches, on Apple's chips
  apple_compute: {fitted: 1.77, start: 1.5} # Times the peak, on Apple's chips
  amd_compute: {fitted: 0.562, start: 0.6} # Times the peak, on Radeons
  prompt_layer_us: {fitted: 248, start: 300} # A layer, for each 512 tokens of a prompt
  hop_us: {fitted: 202, start: 200} # From one card to the next
  batch_compute: {fitted: 0.0774, start: 0.1} # Of the peak, for the further requests of a batch
  batch_power: {fitted: 0.899, start: 0.8} # They cost their number to this power
  prompt_error: {alone: 0.58, calibrated: 0.3} # 90th percentiles
  generation_error: {alone: 0.25, calibrated: 0.24}
servers:
  bandwidth: {fitted: 0.856, start: 0.8} # Of the memory bandwidth, reached on weights
  hbm: {fitted: 0.874, start: 1} # Times that, on cards with HBM
  cache_bandwidth: {fitted: 0.844, start: 0.8} # The same, on the KV cache
  layer_us: {fitted: 42.5, start: 50} # Launching one layer
  expert_layer_us: {fitted: 65.2, start: 50} # On top, for a layer of experts
  expert_spread: {fitted: 0.846, start: 0.9} # A batch of b picks experts like b^this separate tokens
  compute: {fitted: 0.866, start: 0.6} # Of the peak arithmetic, reached on prompts
  expert_compute: {fitted: 0.367, start: 0.5} # Times that, in experts
  attention: {fitted: 0.634, start: 0.6} # Of the peak, in attention
  tflops_cap: {fitted: 6220, start: 5000} # What else limits a very fast card
  pipeline: {fitted: 0.736, start: 0.8} # n cards in a pipeline work like n^this
  narrow_compute: {fitted: 0.907, start: 1} # Times `compute`, in 8 or 4 bits
  unpacked_bandwidth: {fitted: 0.952, start: 0.9} # Times `bandwidth`, where weights are unpacked to 16 bits
  unpacked_compute: {fitted: 0.601, start: 0.8} # Times `compute`, likewise
  request_us: {fitted: 33, start: 25} # Scheduling one request in one step
  trtllm_overhead: {fitted: 0.582, start: 0.5} # TensorRT-LLM's launches and scheduling, over vLLM's
  bridge_us: {fitted: 5.81, start: 7} # One exchange between cards, over NVLink
  pcie_us: {fitted: 13.1, start: 15} # The same, over PCIe
  bridge: {fitted: 0.462, start: 0.6} # Of NVLink's speed
  pcie: {fitted: 0.318, start: 0.4} # Of PCIe's speed
  cache_fill: {fitted: 0.65, start: 0.6} # Of its output, that a request in vLLM holds on average
  first_token_ms: {fitted: 12.9, start: 15} # Before any work on a prompt
  prompts_ahead: {fitted: 0.379, start: 0.3} # In a batch of b, a first token takes b^this prompts
  trtllm_prompts_ahead: {fitted: 0.511, start: 0.4} # The same in TensorRT-LLM
  prompt_error: {alone: 0.51, calibrated: 0.38} # Those of output, which is bound by prompts at full load
  generation_error: {alone: 0.41, calibrated: 0.26}
