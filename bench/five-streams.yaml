# For timing `tco best`: five streams and eight options. Every figure is assumed.
as_of: 2026-11-01
horizon: 3 years
discount_rate: 6 %/year
workload:
  model: llama-3.1-8b
  quantization: FP8
  latency: {first_token: 5 s, speed: 15 tokens/s}
  growth: 0 to 60 %/year
  traffic:
    chat: {requests: {value: 100k to 900k /day, volatility: 30 %/year}, input: 1200, output: 350, curve: office-hours, requires: [private]}
    search: {requests: 200k to 800k /day, input: 3000, output: 150, curve: Mon-Sun 7-23}
    agents: {requests: 5k to 40k /day, input: 30000, output: 600, cached: 90 %, curve: Mon-Fri 8-20, from: 6 months, ramp: 6 months}
    support: {requests: 20k to 60k /day, input: 2000, output: 300, model: qwen3-32b, quality: 60 %}
    documents: {requests: 50k to 300k /day, input: 8000, output: 400, batch: true}
assumptions:
  staff: {setup: 16 h, time: 1 to 4 h/month, rate: 55 EUR/h}
  power: {value: 0.15 EUR/kWh, moves: electricity}
options:
  small: {kind: on-prem, gpu: rtx5090, purchase: {value: 5000 to 7000 EUR, moves: hardware}, lifetime: 4 years, resale: 15 to 40 %,
          electricity: {use: power}, staff: {use: staff}, meets: [private], quality: 70 %}
  large: {like: small, gpu: rtxpro6000, purchase: {value: 15000 to 20000 EUR, moves: hardware}}
  hourly: {kind: cloud, gpu: h100-sxm, rate: {value: 2.5 EUR/h, moves: gpu-rental}, staff: {use: staff}, meets: [private], quality: 70 %}
  reserved: {like: hourly, billing: reserved, term: 1 year, rate: {value: 1.6 EUR/h, moves: gpu-rental}}
  serverless: {like: hourly, gpu: l40s, billing: serverless, idle_timeout: 5 s, rate: {value: 1.7 EUR/h, moves: gpu-rental}}
  cheap-api: {kind: api, prices: {input: 0.05 EUR/Mtok, output: 0.1 EUR/Mtok, moves: api}, quality: 70 %}
  private-api: {kind: api, prices: {input: 0.2 EUR/Mtok, output: 0.6 EUR/Mtok, moves: api}, meets: [private], quality: 70 %}
  committed-api: {like: private-api, discount: 25 %, commitment: {minimum: 30000 EUR/year, term: 1 year, settled: 1 year}}
