"""Let the clock tick through each shift, a minute at a time."""


def solution(shifts: list[str]) -> str:
    total = 0
    for shift in shifts:
        hour, minute = int(shift[0:2]), int(shift[3:5])
        while True:
            if hour >= 22 or hour < 6:
                total += 1
            hour, minute = (hour, minute + 1) if minute < 59 else ((hour + 1) % 24, 0)
            if (hour, minute) == (int(shift[6:8]), int(shift[9:11])):
                break
    return str(total // 60) + ":" + str(total % 60).zfill(2)
