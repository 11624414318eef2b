"""Binary search on the capacity. A test puts off each refill for as long as it can."""


def solution(rain: list[int], use: list[int], market: str, refills: int) -> int:
    def is_enough(capacity: int) -> bool:
        water = capacity
        if_refilled = capacity  # the water, had she refilled on the latest market day
        paid = 0
        for fallen, drawn, day in zip(rain, use, market):
            if day == "M":
                if_refilled = capacity
            water = min(capacity, water + fallen) - drawn
            if_refilled = min(capacity, if_refilled + fallen) - drawn
            if water < 0:
                water = if_refilled
                paid += 1
                if water < 0 or paid > refills:
                    return False
        return True

    low, high = 1, sum(use)  # The answer is always from low to high.
    while low < high:
        middle = (low + high) // 2
        if is_enough(middle):
            high = middle
        else:
            low = middle + 1
    return low
