# A few fine-tuning runs a month, and no traffic. Buy a card, rent one when needed, or take the risk of spot machines?
#
# This shows jobs, a choice between futures, your own price movement and interruptions.
# A figure with neither `snapshot` nor `source` is assumed for the sake of the example.
name: Occasional fine-tuning
as_of: 2026-11-01
horizon: 2 years # Every price is in USD, so `currency` may be left out.

workload:
  jobs:
    # Hours on an A100. The middle future is twice as likely as each of the others.
    fine-tuning: {choice: [10 h/month, 40 h/month, 160 h/month], weights: [1, 2, 1]}

options:
  own-3090:
    kind: on-prem
    purchase:
      card: {snapshot: pcserverandparts/rtx3090/used}
      power-supply: 100 to 200 USD
    resale: {share: 40 to 80 %, after: 2 years}
    job_speed: 25 to 40 %
    power: {load: 450 W, idle: 0 W} # It is switched off between runs.
    electricity: {snapshot: electricity/us/household}
    staff: {setup: 4 h, rate: 50 USD/h}

  on-demand:
    kind: cloud
    rate: {snapshot: runpod/a100-80-pcie/secure}
    storage: {size: 100 GB, price: {snapshot: runpod/storage/network}}
    staff: {setup: 2 h, rate: 50 USD/h}

  spot:
    kind: cloud
    rate:
      snapshot: vast/a100-80-sxm/bid-median
      volatility: 60 %/year # In place of the steps in which list prices move.
      half_life: 2 months # A marketplace price swings, and comes back.
    interruptions: {rate: 1 to 6 /day, lost: 30 min}
    storage: {size: 100 GB, price: {snapshot: vast/storage/median}}
    staff: {setup: 6 h, time: 0.25 h/month, rate: 50 USD/h}
