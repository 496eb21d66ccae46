# Should a small team build a rig of four used RTX 3090s, rent an A100 on RunPod, or pay for an API?
#
# Start here: copy this file and put in your own figures. Every number carries its unit, and `a to b` is a range that
# you are 90 % sure of.
# A figure with neither `snapshot` nor `source` is assumed for the sake of the example.
name: RunPod or a 4×3090 rig
as_of: 2026-11-01 # The day of the decision. No snapshot price after it is used.
currency: EUR # Of every result. Prices in USD are converted at the central bank's rate.
horizon: 3 years
discount_rate: 4 %/year

# One workload faces every option: eight people chatting with a 70B model, and some fine-tuning.
workload:
  users: 8
  traffic:
    chat:
      requests: 40 to 120 /user/day # An average over the whole week.
      input: 1200 tokens
      output: 350 tokens
      curve: office-hours # Monday to Friday, 09:00 to 18:00.
  jobs:
    fine-tuning: 20 to 60 h/month # Machine time that can wait until the machine is free.
  growth: 0 to 30 %/year

options:
  rig:
    kind: on-prem
    gpus: 4
    purchase:
      cards: {snapshot: gpupoet/rtx3090/used} # A dated price for each GPU; `tco prices list 3090` shows others.
      host: {pert: [1400 EUR, 1800 EUR, 2900 EUR]} # The least, the most likely, the most.
    lifetime: 4 years
    resale: 15 to 45 % # Of the price, at the end of that lifetime.
    throughput: # Of the whole machine: reading input, writing at full batch, writing for a lone request.
      prompt: {value: 350 tokens/s, source: XiongjieDai/GPU-Benchmarks-on-LLM-Inference}
      batched: 45 to 90 tokens/s
      single: {value: 17 tokens/s, source: XiongjieDai/GPU-Benchmarks-on-LLM-Inference}
    job_speed: 70 % # It takes 1 / 0.7 times as long as the A100.
    power:
      load: {value: 1400 W, source: an undated forum thread}
      idle: 160 W
    electricity: {snapshot: electricity/es/household} # Or your own: 0,15 €/kWh
    maintenance: 4 %/year # Of the price.
    staff: {setup: 16 h, time: 0.5 to 2 h/month, rate: 45 EUR/h}

  runpod:
    kind: cloud
    billing: hourly # Every hour with traffic is billed in full.
    rate: {snapshot: runpod/a100-80-pcie/secure} # It may rise or fall, as rents have done.
    throughput:
      prompt: {value: 727 tokens/s, source: XiongjieDai/GPU-Benchmarks-on-LLM-Inference}
      batched: 100 to 250 tokens/s
      single: {value: 22 tokens/s, source: XiongjieDai/GPU-Benchmarks-on-LLM-Inference}
    storage: {size: 200 GB, price: {snapshot: runpod/storage/network}}
    staff: {setup: 4 h, time: 0.25 to 1 h/month, rate: 45 EUR/h}

  api:
    kind: api
    prices: {snapshot: openrouter/akashml/llama-3.3-70b}
    jobs_on: runpod # An API cannot fine-tune, so it pays RunPod for that.
    staff: {setup: 4 h, rate: 45 EUR/h}
