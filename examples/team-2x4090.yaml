# A team of five to ten chats with a model of the 7B class. Is a workstation with two RTX 4090s worth it?
#
# This shows shared assumptions, your own cost lines, a time-of-day tariff and serverless billing.
# A figure with neither `snapshot` nor `source` is assumed for the sake of the example.
name: A 2×4090 workstation for a small team
as_of: 2026-11-01
currency: EUR
decimal: point # With `comma`, write 0,15 €/kWh; inside {} or [], put it in quotes.
horizon: 3 years
discount_rate: 4 %/year

# Wherever an assumption is used, it has the same draw in the same trial.
assumptions:
  wage: 35 to 60 EUR/h
  one-4090: {prompt: 6000 to 10000 tokens/s, batched: 900 to 2000 tokens/s, single: 50 tokens/s}

workload:
  users: {uniform: [5, 10], trend: 10 %/year} # Headcount grows through a trend.
  traffic:
    chat:
      requests: 30 to 100 /user/day
      input: 1500 tokens
      output: 400 tokens
      cached: 30 % # Of the input.
      curve: # A weight for each hour from 00:00. Only the shape counts.
        weekday: [0, 0, 0, 0, 0, 0, 0, 0, 2, 8, 10, 10, 7, 4, 7, 9, 8, 5, 1, 0, 0, 0, 0, 0]
        weekend: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  seasonality: [10, 10, 10, 10, 10, 10, 8, 4, 10, 10, 10, 7] # January first.

options:
  workstation:
    kind: on-prem
    gpus: 2
    purchase:
      cards: {snapshot: gpupoet/rtx4090/used}
      host: 1500 to 2500 EUR
    resale: 25 to 60 %
    throughput: {prompt: 6000 to 10000 tokens/s/GPU, batched: 900 to 2000 tokens/s/GPU, single: 50 tokens/s}
    power: {load: 850 W, idle: 100 W}
    electricity: {snapshot: electricity/es/household}
    tariff: [0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 0.7, 1, 1, 1.3, 1.3, 1.3, 1.3, 1, 1, 1, 1, 1.3, 1.3, 1.3, 1.3, 1, 1]
    failures: {rate: 5 %/GPU/year, cost: 2800 EUR}
    staff: {setup: 12 h, time: 1 h/month, rate: {use: wage}}
    costs: # The unit says how each is charged.
      battery: {value: 250 EUR, at: 0 months, every: 2 years}
      insurance: 60 EUR/year

  pod:
    kind: cloud
    rate: {snapshot: runpod/rtx4090/secure}
    throughput: {use: one-4090}
    staff: {setup: 4 h, time: 0.5 h/month, rate: {use: wage}}

  serverless:
    kind: cloud
    billing: serverless # Billed by the second while a worker is awake.
    rate: {snapshot: runpod/rtx4090/serverless}
    idle_timeout: 5 s
    cold_start: 10 to 40 s
    throughput: {use: one-4090}
    staff: {setup: 8 h, time: 0.5 h/month, rate: {use: wage}}

  api:
    kind: api
    prices: {snapshot: openrouter/groq/llama-3.1-8b}
    staff: {setup: 4 h, rate: {use: wage}}

# Rents share a market already. Two prices of one provider are closer still.
correlations:
  - {between: [options.pod.rate, options.serverless.rate], rho: 0.8}
