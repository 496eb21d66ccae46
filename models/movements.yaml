# How each class of price moves. A snapshot price moves by its class, and any value may say `moves: NAME`.
#
#   movement      `trend`, and either `volatility` or `jumps`, as in a scenario.
#   market_share  How much of the movement all prices of the class have in common.
#   max_age       When an audit calls a price stale; 90 days if absent.
#
# The evidence is the history in price-snapshots/; `tco prices calibrate ID` redoes it for one series. Drift and
# volatility are yearly, of the logarithm. Rent and hardware take no side: their expected price stays near today's.

gpu-rental:
  movement:
    trend: -17.5 to 15.5 %/year
    jumps: {rate: 1.3 /year, size: -15.6 to 17.3 %}
  market_share: 60 %
  evidence: >
    List rents moved in steps of about 10 %, 1.3 times a year, with drifts from -0.22 to +0.18. The H100 market fell by
    0.35 a year until March 2026, and then rose by 0.42 a year.
  weakness: >
    Most series span weeks. The H100's drift is uncertain by about 0.3, three times the spread here; held for five
    years, that would double the expected rent. The market share is assumed. A marketplace swings more from day to day.

api:
  movement:
    jumps: {rate: 0.1 /year, size: -87.7 to 181 %}
  market_share: 30 %
  evidence: >
    A vendor's price for one model stood still in 99 % of months. It stepped 0.10 times a year, by -0.53 ± 0.95.
  weakness: >
    There were few steps. Models are retired within years, and a successor may cost much more or much less. The market
    share is assumed.

api-hosted:
  movement:
    jumps: {rate: 0.15 /year, size: -68 to 122 %}
  market_share: 30 %
  evidence: >
    Hosts of open models stepped at least 0.15 times a year, either way, with a drift of +0.01 and a volatility of 0.23.
    The size here gives that volatility and leaves the expected price alone.
  weakness: The dates are when a mirror of LiteLLM showed a price, and it misses changes. The market share is assumed.

hardware:
  movement:
    trend: -17.5 to 15.5 %/year
    volatility: 30 %/year
  market_share: 50 %
  evidence: >
    Used RTX 3090s and 4090s had volatilities of 0.2 to 0.45. They fell by 0.65 and 0.29 a year in 2021 to 2023, and
    rose by about 1.0 a year in 2026.
  weakness: >
    The series are consumer cards in a boom, a bust and a shortage; new cards and servers are assumed to move alike.
    The trend is centred by choice. Two cards' monthly changes correlate at only 0.1 to 0.3, but both series rose and
    fell in the same years; the market share is assumed from that. In 2026 they rose with rents, which this leaves out.

electricity:
  movement:
    trend: 3 %/year
    volatility: 8 %/year
  market_share: 30 %
  max_age: 18 months
  evidence: >
    Since 2007, households in Spain, Germany and France had drifts of +0.04 and volatilities of 0.12, 0.06 and 0.06.
    The US average had +0.023 and 0.04.
  weakness: >
    These are national averages, published months late; your own bill is better. The shock of 2022 partly reverted,
    which a random walk does not. Countries' half-yearly changes show no positive correlation, so the market share is
    assumed, for two tariffs in one country.

exchange:
  movement:
    volatility: 9 %/year
  market_share: 20 %
  evidence: >
    Since 1999 the euro against the dollar had no drift and a volatility of 0.09. Its monthly changes correlate with
    those against the pound at 0.2.
  weakness: It is applied to every currency, pegged or inflating ones too.

storage:
  movement: {}
  max_age: 12 months
  evidence: None; there is one observation of each storage and egress price.
  weakness: They are assumed to stand still, and to hold for a year.
