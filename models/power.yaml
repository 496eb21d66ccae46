# A machine's power at the wall, by its cards' `host`. `load`, `idle` and `peak` are shares of the cards' rated power, and
# take in the host's own part and the power supply's losses. `host_watts` comes on top, once.
#
# Serving draws about 75 % of the rating (ml-energy/leaderboard, argonne-lcf/LLM-Inference-Bench). An idle card draws
# about 6 % in its deepest state and 15 % otherwise (XiongjieDai/GPU-Benchmarks-on-LLM-Inference,
# cloudrift-ai/server-benchmark). The peaks at the wall follow geerlingguy/ai-benchmarks, and one measurement of 8.4 kW
# for an 8×H100 server. The hosts' shares under load and at idle, `waiting` and `spread` are assumed.
desktop: {load: 0.83, idle: 0.07, peak: 1.1, host_watts: 60}
server: {load: 1.15, idle: 0.3, peak: 1.5, host_watts: 100}
unified: {load: 1.1, idle: 0.12, peak: 1.4, host_watts: 0}

# The share of `load` that a card draws while it waits for its turn, as in llama.cpp's split by layer.
waiting: 0.45

# The ends of the 90 % range are the estimate times and over this.
spread: 1.35

# For the footprint of rented machines. The PUE is the average of the Uptime Institute's 2025 survey, as reported at
# https://thefreesheet.com/2026/01/19/data-centre-efficiency-flatlines-for-sixth-year-as-ai-power-demands-soar; the
# lifetime is assumed.
data_centre: {pue: 1.54, lifetime_years: 5}
