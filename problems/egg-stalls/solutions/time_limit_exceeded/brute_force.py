"""For each day that has a notice, look up both prices from scratch."""

count_a, count_b, last_day = map(int, input().split())
notices_a = [tuple(map(int, input().split())) for _ in range(count_a)]
notices_b = [tuple(map(int, input().split())) for _ in range(count_b)]
days = sorted({day for day, _ in notices_a + notices_b})
stall, at_a = "A", 0
for today, next_day in zip(days, [*days[1:], last_day + 1]):
    price_a = [price for day, price in notices_a if day <= today][-1]
    price_b = [price for day, price in notices_b if day <= today][-1]
    if price_a != price_b:
        stall = "A" if price_a < price_b else "B"
    if stall == "A":
        at_a += next_day - today
print(at_a, last_day - at_a)
