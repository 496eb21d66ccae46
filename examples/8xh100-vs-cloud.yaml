# A product serves a 70B model around the clock. Buy an 8×H100 server, reserve one, or pay by the token?
#
# This shows reserved terms, a batch stream, YAML anchors and a hybrid.
# A figure with neither `snapshot` nor `source` is assumed for the sake of the example.
name: An 8×H100 server against reserved cloud and an API
as_of: 2026-11-01
currency: USD
horizon: 3 years
discount_rate: 8 %/year

assumptions:
  8xh100: {prompt: 40000 to 60000 tokens/s, batched: 7000 to 11000 tokens/s, single: 45 tokens/s}

workload:
  traffic:
    product:
      requests: 350k to 700k /day
      input: 2000 tokens
      output: 400 tokens
      cached: 40 %
      curve: [3, 2, 2, 2, 2, 3, 4, 6, 8, 9, 10, 10, 10, 10, 10, 10, 9, 8, 7, 6, 5, 5, 4, 3]
    nightly: {requests: 50k /day, input: 4000 tokens, output: 200 tokens, batch: true} # It can wait.
  growth: 0 to 30 %/year

options:
  # `&server` names this mapping, so that the hybrid below can start from it.
  server: &server
    kind: on-prem
    gpus: 8
    purchase: {value: 250k to 320k USD, date: 2026-07-14, source: mercatus-ai.com, tracks: mercatus/8xh100-sxm/new}
    lifetime: 5 years
    resale: {share: 25 to 60 %, after: 3 years}
    throughput: {use: 8xh100}
    power: {load: 8 kW, idle: 2 kW}
    electricity: {snapshot: electricity/us/business}
    cooling: {pue: 1.3 to 1.6}
    maintenance: 6 to 12 %/year
    staff: {setup: 80 h, time: 10 to 30 h/month, rate: 90 USD/h}
    costs:
      colocation: 150 USD/kW/month

  hybrid:
    <<: *server
    max_machines: 1
    overflow: api # What one server cannot take goes to the API.

  reserved:
    kind: cloud
    gpus: 8
    billing: reserved
    term: 3 years
    rate: {snapshot: gcp/h100-sxm/3-year}
    throughput: {use: 8xh100}
    staff: {setup: 40 h, time: 5 to 15 h/month, rate: 90 USD/h}

  api:
    kind: api
    prices: {snapshot: openrouter/groq/llama-3.3-70b} # Input, cached and output.
    batch_discount: 50 %
    staff: {setup: 20 h, time: 2 h/month, rate: 90 USD/h}
