"""Model-written validators for the pages of seeded_bugs.yaml that have no real one."""

import re


def leetcode_378(matrix: list[list[int]], k: int) -> bool:
    n = len(matrix)
    return (
        1 <= n <= 300
        and 1 <= k <= n * n
        and all(len(row) == n and row == sorted(row) for row in matrix)
        and all(list(col) == sorted(col) for col in zip(*matrix, strict=False))
        and matrix[0][0] >= -(10**9)
        and matrix[-1][-1] <= 10**9
    )


def leetcode_1366(votes: list[str]) -> bool:
    return (
        1 <= len(votes) <= 1000
        and all(re.fullmatch(r"[A-Z]{1,26}", x) for x in votes)
        and all(len(v) == len(set(v)) and set(v) == set(votes[0]) for v in votes)
    )


def leetcode_1670(calls: list[str], args: list[list[int]]) -> bool:
    return (
        1 <= len(calls) == len(args) <= 1001
        and calls[0] == "FrontMiddleBackQueue"
        and not args[0]
        and all(re.fullmatch(r"(push|pop)(Front|Middle|Back)", x) for x in calls[1:])
        and all(len(a) == int(c.startswith("push")) for c, a in zip(calls, args, strict=False))
        and all(1 <= v <= 10**9 for a in args for v in a)
    )


def leetcode_1790(s1: str, s2: str) -> bool:
    return len(s1) == len(s2) and all(re.fullmatch(r"[a-z]{1,100}", x) for x in (s1, s2))


def leetcode_1910(s: str, part: str) -> bool:
    return all(re.fullmatch(r"[a-z]{1,1000}", x) for x in (s, part))


def leetcode_2278(s: str, letter: str) -> bool:
    return (
        re.fullmatch(r"[a-z]{1,100}", s) is not None and re.fullmatch(r"[a-z]", letter) is not None
    )


def leetcode_2446(event1: list[str], event2: list[str]) -> bool:
    return all(len(e) == 2 and e[0] <= e[1] for e in (event1, event2)) and all(
        re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9]", x) for x in event1 + event2
    )


def leetcode_2546(s: str, target: str) -> bool:
    return 2 <= len(s) == len(target) <= 100_000 and set(s + target) <= {"0", "1"}


def leetcode_2706(prices: list[int], money: int) -> bool:
    return 2 <= len(prices) <= 50 and all(1 <= p <= 100 for p in prices) and 1 <= money <= 100


def leetcode_2894(n: int, m: int) -> bool:
    return 1 <= n <= 1000 and 1 <= m <= 1000


def leetcode_3306(word: str, k: int) -> bool:
    return re.fullmatch(r"[a-z]{5,200000}", word) is not None and 0 <= k <= len(word) - 5


def leetcode_3466(lane1: list[int], lane2: list[int]) -> bool:
    return 1 <= len(lane1) == len(lane2) <= 100_000 and all(abs(x) <= 10**9 for x in lane1 + lane2)


def leetcode_3986(start_time: str, end_time: str) -> bool:
    times = (start_time, end_time)
    return start_time <= end_time and all(
        re.fullmatch(r"([01][0-9]|2[0-3])(:[0-5][0-9]){2}", x) for x in times
    )


def leetcode_4010(nums: list[int]) -> bool:
    return 2 <= len(nums) <= 2000 and all(1 <= x <= 100_000 for x in nums)


def programmers_12922(n: int) -> bool:
    return 1 <= n <= 10_000


def programmers_42862(n: int, lost: list[int], reserve: list[int]) -> bool:
    return (
        2 <= n <= 30
        and all(1 <= len(a) == len(set(a)) for a in (lost, reserve))
        and all(1 <= x <= n for x in lost + reserve)
    )


def programmers_42890(relation: list[list[str]]) -> bool:
    return (
        1 <= len(relation) <= 20
        and 1 <= len(relation[0]) <= 8
        and all(len(row) == len(relation[0]) for row in relation)
        and all(re.fullmatch(r"[a-z0-9]{1,8}", x) for row in relation for x in row)
        and len(set(map(tuple, relation))) == len(relation)
    )


def programmers_43162(n: int, computers: list[list[int]]) -> bool:
    return (
        1 <= n <= 200
        and len(computers) == n
        and all(len(row) == n and set(row) <= {0, 1} for row in computers)
        and all(computers[i][i] == 1 for i in range(n))
        and all(computers[i][j] == computers[j][i] for i in range(n) for j in range(i))
    )


def programmers_49994(dirs: str) -> bool:
    return re.fullmatch(r"[UDRL]{1,500}", dirs) is not None


def programmers_60058(p: str) -> bool:
    return re.fullmatch(r"[()]{2,1000}", p) is not None and p.count("(") == p.count(")")


def programmers_67258(gems: list[str]) -> bool:
    return 1 <= len(gems) <= 100_000 and all(re.fullmatch(r"[A-Z]{1,10}", x) for x in gems)


def programmers_120818(price: int) -> bool:
    return 10 <= price <= 1_000_000 and price % 10 == 0


def programmers_120878(a: int, b: int) -> bool:
    return 1 <= a <= 1000 and 1 <= b <= 1000


def programmers_120922(m: int, n: int) -> bool:
    return 0 < m < 100 and 0 < n < 100


def programmers_133502(ingredient: list[int]) -> bool:
    return 1 <= len(ingredient) <= 1_000_000 and set(ingredient) <= {1, 2, 3}


def programmers_147354(data: list[list[int]], col: int, row_begin: int, row_end: int) -> bool:
    return (
        1 <= row_begin <= row_end <= len(data) <= 2500
        and 1 <= col <= len(data[0]) <= 500
        and all(len(r) == len(data[0]) and min(r) >= 1 and max(r) <= 1_000_000 for r in data)
        and len({r[0] for r in data}) == len(data)
    )


def programmers_159994(cards1: list[str], cards2: list[str], goal: list[str]) -> bool:
    cards = cards1 + cards2
    return (
        1 <= len(cards1) <= 10
        and 1 <= len(cards2) <= 10
        and all(re.fullmatch(r"[a-z]{1,10}", x) for x in cards)
        and len(set(cards)) == len(cards)
        and 2 <= len(goal) <= len(cards)
        and set(goal) <= set(cards)
    )


def programmers_160586(keymap: list[str], targets: list[str]) -> bool:
    return (
        1 <= len(keymap) <= 100
        and 1 <= len(targets) <= 100
        and all(re.fullmatch(r"[A-Z]{1,100}", x) for x in keymap + targets)
    )


def programmers_161990(wallpaper: list[str]) -> bool:
    return (
        1 <= len(wallpaper) <= 50
        and all(re.fullmatch(r"[#.]{1,50}", x) for x in wallpaper)
        and len(set(map(len, wallpaper))) == 1
        and any("#" in row for row in wallpaper)
    )


def programmers_169198(m: int, n: int, start_x: int, start_y: int, balls: list[list[int]]) -> bool:
    return (
        3 <= m <= 1000
        and 3 <= n <= 1000
        and 0 < start_x < m
        and 0 < start_y < n
        and 2 <= len(balls) <= 1000
        and all(len(b) == 2 and 0 < b[0] < m and 0 < b[1] < n for b in balls)
        and [start_x, start_y] not in balls
    )


def programmers_181854(arr: list[int], n: int) -> bool:
    return 1 <= len(arr) <= 1000 and all(1 <= x <= 1000 for x in arr) and 1 <= n <= 1000


def programmers_181874(my_string: str) -> bool:
    # The first example has a space, although the constraints name only letters.
    return re.fullmatch(r"[A-Za-z ]{1,20}", my_string) is not None


def programmers_181914(number: str) -> bool:
    return re.fullmatch(r"0|[1-9][0-9]{0,99999}", number) is not None


def programmers_181918(arr: list[int]) -> bool:
    return 1 <= len(arr) <= 100_000 and all(1 <= x <= 100_000 for x in arr)


def programmers_181926(n: int, control: str) -> bool:
    return -100_000 <= n <= 100_000 and re.fullmatch(r"[wasd]{1,100000}", control) is not None


def programmers_181930(a: int, b: int, c: int) -> bool:
    return all(1 <= x <= 6 for x in (a, b, c))


def programmers_181938(a: int, b: int) -> bool:
    return 1 <= a < 10_000 and 1 <= b < 10_000
