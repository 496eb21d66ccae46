# What `tco init` takes for granted. Every figure here is assumed, and is marked so in the scenario that it writes.
# Amounts are in USD.
host:
  desktop: {1: 800 to 1600, 2: 1100 to 2200, 4: 2000 to 4000}
  server: {1: 3000 to 7000, 2: 4000 to 9000, 4: 7000 to 15000, 8: 12000 to 25000}
electricity: 0.10 to 0.35
storage: 0.05 to 0.15
staff_rate: 40 to 80
staff:
  on-prem: {setup: 8 to 32 h, time: 1 to 4 h/month}
  cloud: {setup: 4 to 16 h, time: 0.5 to 2 h/month}
  api: {setup: 1 to 4 h, time: 0.1 to 0.5 h/month}
# A price whose id ends in one of these is not one that a buyer can count on.
unreliable: [min, msrp, liquidation, low, index, setup]
currencies:
  EUR: [at, be, bg, cy, de, ee, es, fi, fr, gr, hr, ie, it, lt, lu, lv, mt, nl, pt, si, sk]
  AUD: [au]
  BRL: [br]
  CAD: [ca]
  CHF: [ch]
  CZK: [cz]
  DKK: [dk]
  GBP: [gb]
  INR: [in]
  JPY: [jp]
  MXN: [mx]
  NOK: ["no"]
  PLN: [pl]
  SEK: [se]
