code: ca
decimal_mark: ","
thousands_mark: "."
words: {month: mes}
messages:
  saves_against_today: "Respecte d'avui, estalvia {}."
