# Shares of the price that are written off in each tax year, in %. From IRS Publication 946, table A-1 (half-year
# convention), as public repositories quote it.
macrs-3: [33.33, 44.45, 14.81, 7.41]
macrs-5: [20, 32, 19.2, 11.52, 11.52, 5.76]
macrs-7: [14.29, 24.49, 17.49, 12.49, 8.93, 8.92, 8.93, 4.46]
