# A few fine-tuning runs a month, and no traffic. Buy a card, rent one when needed, or take the risk of spot machines?
#
# This shows jobs, a choice between futures, price jumps and interruptions. A figure without a `source` is assumed for
# the sake of the example.
name: Occasional fine-tuning
as_of: 2026-12-01
horizon: 2 years # Every price is in USD, so `currency` may be left out.

workload:
  jobs:
    # Hours on an A100. The middle future is twice as likely as each of the others.
    fine-tuning: {choice: [10 h/month, 40 h/month, 160 h/month], weights: [1, 2, 1]}

options:
  own-3090:
    kind: on-prem
    purchase:
      card: {value: 1343 USD, date: 2026-09-04, source: "pcserverandparts.com, used"}
      power-supply: 100 to 200 USD
    resale: {share: 40 to 80 %, after: 2 years}
    job_speed: 25 to 40 %
    power: {load: 450 W, idle: 0 W} # It is switched off between runs.
    electricity: {value: 0.1791 USD/kWh, date: 2026-06-11, source: "US Energy Information Administration, homes"}
    staff: {setup: 4 h, rate: 50 USD/h}

  on-demand:
    kind: cloud
    rate:
      value: 1.39 USD/h
      date: 2026-08-22
      source: RunPod Secure Cloud, by gpurentalprices.com
      jumps: {rate: 1.3 /year, size: -15 to 15 %} # List prices move in steps.
    storage: {size: 100 GB, price: {value: 0.07 USD/GB/month, date: 2026-07-20, source: RunPod's documentation}}
    staff: {setup: 2 h, rate: 50 USD/h}

  spot:
    kind: cloud
    rate:
      value: 0.6674 USD/h
      date: 2026-08-08
      source: the median bid on Vast.ai
      volatility: 60 %/year
      half_life: 2 months # A marketplace price swings, and comes back.
    interruptions: {rate: 1 to 6 /day, lost: 30 min}
    storage: {size: 100 GB, price: {value: 0.2 USD/GB/month, date: 2026-08-08, source: the median offer on Vast.ai}}
    staff: {setup: 6 h, time: 0.25 h/month, rate: 50 USD/h}
