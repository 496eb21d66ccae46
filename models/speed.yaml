# The constants of the speed model in src/sizing/speed.cpp. `bench/accuracy` fits them, starting from and held towards
# `start`, and measures the errors; docs/sizing.md has the method. Names that end in `_us` are microseconds.
# `NAME/FIGURE` is a factor on that figure for an engine, a maker, an architecture, a card, or `unified` memory.
llama_cpp:
  bandwidth: {fitted: 0.899, start: 0.85} # Of the memory bandwidth, reached on weights
  hbm: {fitted: 0.615, start: 0.6} # Times that, on cards with HBM
  cache_bandwidth: {fitted: 0.764, start: 0.6} # The same, on the KV cache
  layer_us: {fitted: 50.4, start: 50} # Launching one layer
  expert_layer_us: {fitted: 46.7, start: 30} # On top, for a layer of experts
  expert_spread: {fitted: 0.906, start: 0.8} # A batch of b picks experts like b^this separate tokens
  compute: {fitted: 0.492, start: 0.5} # Of the peak arithmetic, reached on prompts
  expert_compute: {fitted: 0.662, start: 0.6} # Times that, in experts
  attention: {fitted: 0.226, start: 0.3} # Of the peak, in attention
  tflops_cap: {fitted: 941, start: 1000} # What else limits a very fast card
  pipeline: {fitted: 0.647, start: 0.7} # n cards in a pipeline work like n^this
  prompt_layer_us: {fitted: 292, start: 300} # A layer, for each 512 tokens of a prompt
  hop_us: {fitted: 199, start: 200} # From one card to the next
  batch_compute: {fitted: 0.0798, start: 0.1} # Of the peak, for the further requests of a batch
  batch_power: {fitted: 0.86, start: 0.8} # They cost their number to this power
  recurrent_layer_us: {fitted: 27.9, start: 30} # On top, for a layer with a state
  recurrent_token_ns: {fitted: 1886, start: 1000} # The same for each token of a prompt, on a card of 1,000 GB/s
  batch_expert_compute: {fitted: 0.732, start: 1} # Times `batch_compute`, in experts
  batch_state: {fitted: 1.07, start: 1} # Times the time for states, in a batch
  ram: {fitted: 0.589, start: 0.65} # Of system RAM's bandwidth
  ram_layer_us: {fitted: 105, start: 100} # To the CPU and back, for each offloaded layer
  ram_link: {fitted: 1.55, start: 0.7} # Times PCIe 4's speed or a slower link's, for the weights that a prompt needs
  apple/overhead: {fitted: 1.98, start: 2}
  apple/compute: {fitted: 1.6, start: 1.5}
  apple/attention: {fitted: 1.38, start: 1}
  apple/bandwidth: {fitted: 0.938, start: 0.9}
  apple-m5/bandwidth: {fitted: 0.897, start: 1.1}
  apple-m5/overhead: {fitted: 0.691, start: 0.7}
  apple-m5/compute: {fitted: 1.43, start: 2} # Its matrix units are not in its TFLOPS.
  amd/bandwidth: {fitted: 0.757, start: 1}
  amd/overhead: {fitted: 1.03, start: 1}
  amd/compute: {fitted: 0.469, start: 0.6}
  amd/attention: {fitted: 0.542, start: 1}
  strix-halo/bandwidth: {fitted: 1.14, start: 1}
  strix-halo/compute: {fitted: 1.35, start: 1}
  intel/bandwidth: {fitted: 0.545, start: 0.7}
  intel/overhead: {fitted: 3.57, start: 2}
  intel/compute: {fitted: 0.284, start: 0.5}
  intel/attention: {fitted: 0.269, start: 0.5}
  mlx/overhead: {fitted: 0.536, start: 0.6}
  mlx/compute: {fitted: 1.12, start: 1}
  exllamav3/bandwidth: {fitted: 0.489, start: 0.8}
  exllamav3/compute: {fitted: 0.373, start: 0.7}
servers:
  bandwidth: {fitted: 0.837, start: 0.8} # Of the memory bandwidth, reached on weights
  hbm: {fitted: 0.903, start: 1} # Times that, on cards with HBM
  cache_bandwidth: {fitted: 0.811, start: 0.8} # The same, on the KV cache
  layer_us: {fitted: 44.3, start: 50} # Launching one layer
  expert_layer_us: {fitted: 66.3, start: 50} # On top, for a layer of experts
  expert_spread: {fitted: 0.871, start: 0.9} # A batch of b picks experts like b^this separate tokens
  compute: {fitted: 0.922, start: 0.6} # Of the peak arithmetic, reached on prompts
  expert_compute: {fitted: 0.44, start: 0.5} # Times that, in experts
  attention: {fitted: 0.617, start: 0.6} # Of the peak, in attention
  tflops_cap: {fitted: 6453, start: 5000} # What else limits a very fast card
  pipeline: {fitted: 0.762, start: 0.8} # n cards in a pipeline work like n^this
  narrow_compute: {fitted: 0.85, start: 1} # Times `compute`, in 8 or 4 bits
  unpacked_bandwidth: {fitted: 0.996, start: 0.9} # Times `bandwidth`, where weights are unpacked to 16 bits
  unpacked_compute: {fitted: 0.534, start: 0.8} # Times `compute`, likewise
  request_us: {fitted: 34.1, start: 25} # Scheduling one request in one step
  bridge_us: {fitted: 5.61, start: 7} # One exchange between cards, over NVLink
  pcie_us: {fitted: 13.9, start: 15} # The same, over PCIe
  bridge: {fitted: 0.54, start: 0.6} # Of NVLink's speed
  pcie: {fitted: 0.173, start: 0.4} # Of PCIe's speed
  cache_fill: {fitted: 0.554, start: 0.6} # Of its output, that a request in vLLM holds on average
  first_token_ms: {fitted: 12.7, start: 15} # Before any work on a prompt
  prompts_ahead: {fitted: 0.433, start: 0.3} # In a batch of b, a first token takes b^this prompts
  recurrent_layer_us: {fitted: 33.1, start: 30} # On top, for a layer with a state
  recurrent_token_ns: {fitted: 368, start: 300} # The same for each token of a prompt, on a card of 1,000 GB/s
  trtllm/overhead: {fitted: 0.599, start: 0.5}
  trtllm/prompts_ahead: {fitted: 1.22, start: 1.33}
  sglang/overhead: {fitted: 0.723, start: 1}
  unified/compute: {fitted: 0.475, start: 0.6} # A DGX Spark
  unified/narrow_compute: {fitted: 0.386, start: 0.5}
  unified/attention: {fitted: 1.09, start: 1}
training:
  compute: {fitted: 0.85, start: 0.8} # Of the peak arithmetic
  tflops_cap: {fitted: 844, start: 1000} # What else limits a very fast card
  expert_compute: {fitted: 0.827, start: 0.8} # Times `compute`, in experts
  qlora_compute: {fitted: 0.946, start: 0.9} # Times `compute`, where weights are unpacked from 4 bits
  bridge: {fitted: 0.501, start: 0.5} # Of NVLink's speed; PCIe's share is the servers'
encoders:
  compute: {fitted: 0.306, start: 0.33} # Of the peak arithmetic
  f32_compute: {fitted: 0.439, start: 0.45} # Times that, in 32 bits
  speech_reads: {fitted: 10.5, start: 12} # Times the decoder's weights are read for a second of audio
  speech_layer_us: {fitted: 1658, start: 1200} # Launching a decoder's layer, for a second of audio
  speech_batch_power: {fitted: 0.502, start: 0.6} # A batch of b decodes b^this times as fast
# Nine in ten measurements of a source that was left out of the fit lie within these factors of their estimates:
# `alone` on NVIDIA's cards, on `other_makers`', and once `calibrated` on one other measurement of the same machine.
ranges:
  llama_cpp_prompt: {alone: 1.80, other_makers: 2.11, calibrated: 1.46}
  llama_cpp_generation: {alone: 1.27, other_makers: 1.55, calibrated: 1.25}
  servers_prompt: {alone: 2.16, calibrated: 1.52}
  servers_generation: {alone: 1.51, calibrated: 1.31}
  training: {alone: 1.49}
  embedding: {alone: 3.03}
  speech: {alone: 3.36}
