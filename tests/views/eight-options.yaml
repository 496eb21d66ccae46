# Long and hostile names, for the layout and the escaping. Every figure is made up.
name: "Eight options with long names, to see <b>what</b> the layout does when nothing is short"
description: A buyer compares every offer that reached the desk.
as_of: 2026-11-01
horizon: 5 years
discount_rate: 6 %/year
tax: {rate: 25 %, depreciation: macrs-5}
workload:
  traffic: {customer-support-chat-for-all-regions: {requests: 20000 to 60000 /day, input: 1200, output: 300, curve: office-hours}}
  growth: 0 to 30 %/year
options:
  "Refurbished workstation with four used RTX 3090 cards in the basement": {kind: on-prem, purchase: {value: 9000 to 14000 EUR, source: "https://example.com/a?b=1&c=2", date: 2025-01-01}, resale: 20 %, power: {load: 1400 W, idle: 200 W}, electricity: {value: 0.2 EUR/kWh, volatility: 15 %/year}, failures: {rate: 1 /year, cost: 500 EUR, downtime: {time: 2 days, cost: 10 EUR/h}}, throughput: {prompt: 20000 tokens/s, batched: 3000 tokens/s, single: 40 tokens/s}}
  "Refurbished workstation with two used RTX 4090 cards in the basement": {kind: on-prem, purchase: {value: 11500 to 16500 EUR, source: "javascript:alert(1)", date: 2025-01-01}, resale: 20 %, power: {load: 1400 W, idle: 200 W}, electricity: {value: 0.2 EUR/kWh, volatility: 15 %/year}, failures: {rate: 1 /year, cost: 500 EUR, downtime: {time: 2 days, cost: 10 EUR/h}}, throughput: {prompt: 20000 tokens/s, batched: 3000 tokens/s, single: 40 tokens/s}, financing: {kind: loan, rate: 7 %/year, term: 3 years}}
  "<script>alert(1)</script> & \"friends\"": {kind: on-prem, purchase: {value: 14000 to 19000 EUR, source: "https://example.com/a?b=1&c=2", date: 2025-01-01}, resale: 20 %, power: {load: 1400 W, idle: 200 W}, electricity: {value: 0.2 EUR/kWh, volatility: 15 %/year}, failures: {rate: 1 /year, cost: 500 EUR, downtime: {time: 2 days, cost: 10 EUR/h}}, throughput: {prompt: 20000 tokens/s, batched: 3000 tokens/s, single: 40 tokens/s}}
  "=1+1": {kind: on-prem, purchase: {value: 16500 to 21500 EUR, source: "javascript:alert(1)", date: 2025-01-01}, resale: 20 %, power: {load: 1400 W, idle: 200 W}, electricity: {value: 0.2 EUR/kWh, volatility: 15 %/year}, failures: {rate: 1 /year, cost: 500 EUR, downtime: {time: 2 days, cost: 10 EUR/h}}, throughput: {prompt: 20000 tokens/s, batched: 3000 tokens/s, single: 40 tokens/s}}
  "RunPod secure cloud A100 80 GB on demand (Frankfurt region)": {kind: cloud, rate: {value: 1.6 EUR/h, volatility: 25 %/year}, throughput: {prompt: 20000 tokens/s, batched: 3000 tokens/s, single: 40 tokens/s}}
  "RunPod secure cloud A100 80 GB always on (Frankfurt region)": {kind: cloud, rate: {value: 1.9 EUR/h, volatility: 25 %/year}, throughput: {prompt: 20000 tokens/s, batched: 3000 tokens/s, single: 40 tokens/s}}
  "Supercalifragilisticexpialidocious_hyperscaler_reserved_instance_three_years": {kind: cloud, rate: {value: 2.2 EUR/h, volatility: 25 %/year}, throughput: {prompt: 20000 tokens/s, batched: 3000 tokens/s, single: 40 tokens/s}}
  "Enterprise API with data residency in the European Union": {kind: api, prices: {input: 0.15 EUR/Mtok, output: 0.5 EUR/Mtok, volatility: 30 %/year}}
