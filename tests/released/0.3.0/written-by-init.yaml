# A first scenario, from `tco init`. Each figure marked as assumed is a guess: put in your own.
# `a to b` is a range that you are 90 % sure of, and `snapshot` is a dated price that `tco prices show` traces.
# For checks in your editor, run `tco schema > tco.schema.json` here, and remove the first `#` of the next line.
## yaml-language-server: $schema=tco.schema.json
# Your plan's fee is 25 USD/user/month. Its row adds the use past its allowance, at API prices, in the futures in which your work outgrows it.
# Each machine runs the best open model that is fast enough on it; `--model` names one.
# A seller meets `eu-residency` only where a source says so. The file names each; check the contract.

name: Coding agents for 12 and retrieval for 200
as_of: 2026-12-01 # The day of the decision. No later price is used.
currency: EUR
horizon: 3 years # Assumed. How far ahead costs are counted.
discount_rate: 4 %/year # Assumed.

workload:
  user_cost: 36 to 72 EUR/h # Assumed: an hour of a user's time.
  traffic:
    coding-agents:
      users: 12
      requests: 100 to 500 /user/day # Assumed. An average over the whole week.
      input: 40000 to 110000 tokens # Assumed. In the average request.
      output: 250 to 700 tokens # Assumed. In the average answer.
      cached: 90 to 97 % # Assumed.
      written: 100 % # Assumed.
      curve: office-hours # Assumed. `--log` learns all of these from your own usage.
      latency: # For 95 % of the busiest hour's requests.
        first_token: 30 s # Assumed.
        speed: 15 tokens/s # Assumed.
      as_good_as: claude-sonnet-5 # Assumed to be what you would use; or `any`.
      context: 200000 tokens # Assumed. The longest request.
    rag:
      users: 200
      requests: 10 to 40 /user/day # Assumed. An average over the whole week.
      input: 4000 to 12000 tokens # Assumed. In the average request.
      output: 200 to 600 tokens # Assumed. In the average answer.
      curve: office-hours # Assumed. `--log` learns all of these from your own usage.
      latency: # For 95 % of the busiest hour's requests.
        first_token: 10 s # Assumed.
        speed: 15 tokens/s # Assumed.
      as_good_as: gpt-5.6-terra # Assumed to be what you would use; or `any`.
      requires: [eu-residency]
      context: 32768 tokens # Assumed. The longest request.
  growth: 0 to 30 %/year # Assumed, in use. For more people, give `users` a `trend`.
status_quo: claude-team-standard # What you do now.

options:
  closed-apis:
    title: Closed APIs at list prices
    kind: api
    prices:
      snapshot: anthropic/claude-sonnet-5 # 2 in and 10 USD/Mtok out on 2026-10-15
    prices_for:
      rag:
        snapshot: openai/gpt-5.6-terra # 2 in and 12 USD/Mtok out on 2026-08-21
        factor: {value: 1.1, date: 2026-08-01, source: "https://github.com/BerriAI/litellm"} # For eu-residency.
    meets: [eu-residency] # Through OpenAI's regional processing, by https://github.com/BerriAI/litellm on 2026-08-01.
    staff: {setup: 8 to 32 h, time: 1 to 4 h/month, rate: 36 to 72 EUR/h} # Assumed.

  claude-team-standard:
    title: Claude Team Standard
    kind: api
    prices:
      snapshot: anthropic/claude-sonnet-5 # 2 in and 10 USD/Mtok out on 2026-10-15
    prices_for:
      rag:
        snapshot: openai/gpt-5.6-terra # 2 in and 12 USD/Mtok out on 2026-08-21
        factor: {value: 1.1, date: 2026-08-01, source: "https://github.com/BerriAI/litellm"} # For eu-residency.
    meets: [eu-residency] # Through OpenAI's regional processing, by https://github.com/BerriAI/litellm on 2026-08-01.
    subscription: # Use past its allowance is paid at `prices`.
      price: {snapshot: anthropic/claude-team-standard/monthly} # 25 USD/user/month (22.3 EUR) on 2026-08-22
      covers: [coding-agents]
    staff: {setup: 8 to 32 h, time: 1 to 4 h/month, rate: 36 to 72 EUR/h} # Assumed.

  buy-1xrtxpro6000:
    title: RTX PRO 6000
    kind: on-prem
    gpu: rtxpro6000 # Its speed and power are estimated; `tco check` shows them.
    gpus: 1
    model: qwen3.8-27b # Assumed.
    quantization: FP8 # Assumed.
    cache: fp8 # Assumed.
    offload: {ram: 128 GB} # Assumed.
    purchase:
      cards: {snapshot: gpuprix/rtxpro6000/new} # 16505 EUR/GPU on 2026-10-30
      host: 2700 to 6300 EUR # Assumed. All but the cards.
      ram: # Assumed to be extra, at 24.8438 USD/GB.
        value: 3180 USD
        date: 2026-08-11
        source: "https://github.com/SonChangGi/dram-price/blob/77d2031a6a0f582f458ab28de85dff7cafbaebdb/data/prices.json"
    lifetime: 4 years # Assumed.
    resale: 15 to 45 % # Assumed, at the end of that lifetime.
    maintenance: 2 to 6 %/year # Assumed.
    electricity: {snapshot: electricity/de/business} # Assumed to be yours; `tco prices list electricity de` has others.
    meets: [eu-residency] # Assumed, on your own site.
    staff: # Assumed.
      setup: 80 to 240 h
      time: 16 to 48 h/month
      per_machine: 2 to 6 h/month
      rate: 36 to 72 EUR/h
    cooling: {pue: 1.2 to 1.7} # Assumed.
    spare_machines: 1 # Assumed, as many people depend on it.

  ovh-1xh100-pcie:
    title: OVH H100 PCIe
    kind: cloud
    gpu: h100-pcie # Assumed: the price does not say which variant.
    gpus: 1
    model: qwen3.8-27b # Assumed.
    quantization: FP8 # Assumed.
    cache: fp8 # Assumed.
    offload: {ram: 128 GB} # Assumed.
    billing: hourly # Assumed to be switched off in hours without traffic.
    rate: {snapshot: ovh/h100/on-demand} # 2.99 USD/GPU/h (2.67 EUR) on 2026-08-22
    storage: {size: 100 GB, price: 0.045 to 0.13 EUR/GB/month} # Assumed.
    meets: [eu-residency] # Through its data centres in the EU, by https://arubhardwaj.eu/blog/deploying-llms-eu-infrastructure-ovhcloud-scaleway-mistral on 2026-06-06.
    staff: # Assumed.
      setup: 40 to 120 h
      time: 10 to 30 h/month
      per_machine: 1 to 3 h/month
      rate: 36 to 72 EUR/h

simulation:
  trials: 2000
