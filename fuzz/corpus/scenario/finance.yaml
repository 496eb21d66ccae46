# Every figure here is made up.
horizon: 14 months
currency: EUR
exchange: {USD: 0.9 EUR}
tax: {rate: 25 %, depreciation: macrs-5, vat: 21 %}
assumptions: {card: {value: 500 to 800 EUR, trend: -10 %}}
options:
  loan: {kind: on-prem, purchase: {use: card}, resale: 30 %, financing: {kind: loan, rate: 7 %/year, term: 1 year}}
  rent: {kind: cloud, billing: reserved, term: 6 months, rate: {by_year: [1 USD/h, 2 USD/h]}}
