"""Move every cloud hour by hour, and rain on each plot under it."""


def solution(water: list[list[int]], clouds: list[list[int]], winds: str) -> list[list[int]]:
    height, width = len(water), len(water[0])
    for (top, left, bottom, right, hours, rain), wind in zip(clouds, winds):
        for _ in range(hours):
            if top >= height or left >= width:
                break
            for row in range(top, min(bottom + 1, height)):
                for column in range(left, min(right + 1, width)):
                    water[row][column] += rain
            if wind == "E":
                left, right = left + 1, right + 1
            else:
                top, bottom = top + 1, bottom + 1
    return water
