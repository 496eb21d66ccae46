# Every figure here is made up.
horizon: 6 months
workload:
  model: llama-3.1-8b
  quantization: INT4
  users: {pert: [2, 5, 9]}
  latency: {first_token: 5 s}
  traffic: {chat: {requests: 40 /user/day, input: 900, output: 200 to 400, curve: office-hours}}
options:
  rig: {kind: on-prem, gpu: rtx4090, purchase: 3000 EUR, electricity: '0,15 €/kWh', overflow: api}
  api: {kind: api, prices: {input: 0.1 EUR/Mtok, output: 0.4 EUR/Mtok, volatility: 20 %}}
