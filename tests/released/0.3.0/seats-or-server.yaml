# Fifteen developers have Claude seats. Would a server with an open model finish the same work for less?
#
# This shows `task` and `success`, and a route that tries the local model first.
# A figure without `snapshot` is assumed for the sake of the example, and so are the counts: count your own.
name: Claude seats or a server, for 15 developers
as_of: 2026-11-01
currency: EUR
horizon: 3 years
discount_rate: 4 %/year
status_quo: seats

workload:
  users: 15
  user_cost: 50 to 70 EUR/h
  context: 200000 tokens
  traffic:
    agents:
      requests: 150 to 400 /user/day # An average over the whole week.
      input: 60000 tokens
      output: 500 tokens
      cached: 94 %
      written: 100 %
      curve: office-hours
      # Without `task`, only options that are as good as the seats' model could win.
      task:
        requests: 60
        failure: 10 to 25 min # A person does it by hand.
        handover: 2 to 5 min # A person sees that it failed, and passes it on.

options:
  seats:
    kind: api
    prices: {snapshot: anthropic/claude-sonnet-5} # For use past the plan's allowance.
    subscription:
      price: {snapshot: anthropic/claude-team-premium/monthly}
    success: {value: 41 of 50, note: assumed}

  server:
    kind: on-prem
    gpu: rtxpro6000
    gpus: 2
    model: qwen3.8-27b
    quantization: FP8
    purchase: 24000 to 32000 EUR
    lifetime: 4 years
    resale: 15 to 45 %
    electricity: 0.18 to 0.30 EUR/kWh
    maintenance: 2 to 6 %/year
    staff: {setup: 24 h, time: 3 h/month, rate: 60 EUR/h}
    success: {value: 36 of 50, note: assumed} # On the same fifty tasks.
    effort: 1.1 to 1.5 # It takes more turns for a task.

  metered: # The seats' model, by the token.
    kind: api
    prices: {snapshot: anthropic/claude-sonnet-5}
    part: true # With no `success`, it takes that of the seats, which run the same model.

  local-first:
    kind: mix
    route: {agents: [server, metered]}
