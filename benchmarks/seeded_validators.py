"""Model-written validators for the pages of seeded_bugs.yaml that have no real one."""

import re
import string
from math import isqrt


def leetcode_774(stations: list[int], k: int) -> bool:
    return (
        10 <= len(stations) <= 2000
        and stations[0] >= 0
        and stations[-1] <= 10**8
        and all(a < b for a, b in zip(stations, stations[1:], strict=False))
        and 1 <= k <= 10**6
    )


def leetcode_786(arr: list[int], k: int) -> bool:
    n = len(arr)
    return (
        2 <= n <= 1000
        and arr[0] == 1
        and all(a < b <= 3 * 10**4 for a, b in zip(arr, arr[1:], strict=False))
        and all(x % d for x in arr[1:] for d in range(2, isqrt(x) + 1))
        and 1 <= k <= n * (n - 1) // 2
    )


def leetcode_1342(num: int) -> bool:
    return 0 <= num <= 10**6


def leetcode_1502(arr: list[int]) -> bool:
    return 2 <= len(arr) <= 1000 and all(-(10**6) <= x <= 10**6 for x in arr)


def leetcode_1766(nums: list[int], edges: list[list[int]]) -> bool:
    n = len(nums)
    if not (1 <= n <= 10**5 and len(edges) == n - 1 and all(1 <= x <= 50 for x in nums)):
        return False
    parent = list(range(n))

    def find(x: int) -> int:
        while parent[x] != x:
            parent[x] = parent[parent[x]]
            x = parent[x]
        return x

    for edge in edges:
        if len(edge) != 2 or not all(0 <= x < n for x in edge):
            return False
        a, b = find(edge[0]), find(edge[1])
        if a == b:
            return False
        parent[a] = b
    return True


def leetcode_2374(edges: list[int]) -> bool:
    n = len(edges)
    return 2 <= n <= 10**5 and all(0 <= e < n and e != i for i, e in enumerate(edges))


def leetcode_2382(nums: list[int], remove_queries: list[int]) -> bool:
    return (
        1 <= len(nums) <= 10**5
        and all(1 <= x <= 10**9 for x in nums)
        and sorted(remove_queries) == list(range(len(nums)))
    )


def leetcode_2718(n: int, queries: list[list[int]]) -> bool:
    return (
        1 <= n <= 10**4
        and 1 <= len(queries) <= 5 * 10**4
        and all(
            len(q) == 3 and 0 <= q[0] <= 1 and 0 <= q[1] < n and 0 <= q[2] <= 10**5 for q in queries
        )
    )


def leetcode_2862(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 10**4 and all(1 <= x <= 10**9 for x in nums)


def leetcode_3046(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 100 and len(nums) % 2 == 0 and all(1 <= x <= 100 for x in nums)


def leetcode_3450(students: list[list[int]]) -> bool:
    return len(students) <= 100 and all(
        len(s) == 2 and 1 <= s[0] <= 100 and 1 <= s[1] <= 100 for s in students
    )


def leetcode_3574(nums: list[int], k: int) -> bool:
    return 1 <= k <= len(nums) <= 1500 and all(1 <= x <= 10**9 for x in nums)


def leetcode_3866(nums: list[int]) -> bool:
    return 1 <= len(nums) <= 100 and all(1 <= x <= 100 for x in nums)


def leetcode_3874(nums: list[int], k: int) -> bool:
    return 1 <= k <= len(nums) <= 10**5 and all(-(10**5) <= x <= 10**5 for x in nums)


def programmers_17678(n: int, t: int, m: int, timetable: list[str]) -> bool:
    return (
        0 < n <= 10
        and 0 < t <= 60
        and 0 < m <= 45
        and 1 <= len(timetable) <= 2000
        and all(re.fullmatch(r"([01][0-9]|2[0-3]):[0-5][0-9]", s) for s in timetable)
        and "00:00" not in timetable
    )


def programmers_17682(dart_result: str) -> bool:
    return re.fullmatch(r"((10|[0-9])[SDT][*#]?){3}", dart_result) is not None


def programmers_17686(files: list[str]) -> bool:
    name = re.compile(r"[A-Za-z][A-Za-z .-]*[0-9]{1,5}([A-Za-z .-][A-Za-z0-9 .-]*)?")
    return (
        len(files) <= 1000
        and len(set(files)) == len(files)
        and all(len(f) <= 100 and name.fullmatch(f) for f in files)
    )


def programmers_42586(progresses: list[int], speeds: list[int]) -> bool:
    return (
        len(progresses) == len(speeds) <= 100
        and all(1 <= p < 100 for p in progresses)
        and all(1 <= s <= 100 for s in speeds)
    )


def programmers_64062(stones: list[int], k: int) -> bool:
    return 1 <= k <= len(stones) <= 200_000 and all(1 <= s <= 200_000_000 for s in stones)


def programmers_68646(a: list[int]) -> bool:
    return 1 <= len(a) == len(set(a)) <= 10**6 and min(a) >= -(10**9) and max(a) <= 10**9


def programmers_72410(new_id: str) -> bool:
    allowed = set(string.ascii_letters + string.digits + "-_.~!@#$%^&*()=+[{]}:?,<>/")
    return 1 <= len(new_id) <= 1000 and set(new_id) <= allowed


def programmers_76502(s: str) -> bool:
    return 1 <= len(s) <= 1000 and set(s) <= set("()[]{}")


def programmers_77486(
    enroll: list[str], referral: list[str], seller: list[str], amount: list[int]
) -> bool:
    index = {name: i for i, name in enumerate(enroll)}
    return (
        1 <= len(enroll) == len(referral) == len(index) <= 10_000
        and all(re.fullmatch(r"[a-z]{1,10}", name) for name in enroll)
        and all(r == "-" or index.get(r, i) < i for i, r in enumerate(referral))
        and 1 <= len(seller) == len(amount) <= 100_000
        and all(s in index for s in seller)
        and all(1 <= x <= 100 for x in amount)
    )


def programmers_81302(places: list[list[str]]) -> bool:
    return len(places) == 5 and all(
        len(room) == 5 and all(len(row) == 5 and set(row) <= set("POX") for row in room)
        for room in places
    )


def programmers_92334(id_list: list[str], report: list[str], k: int) -> bool:
    ids = set(id_list)
    pairs = (r.split(" ") for r in report)
    return (
        2 <= len(id_list) == len(ids) <= 1000
        and all(re.fullmatch(r"[a-z]{1,10}", s) for s in ids)
        and 1 <= len(report) <= 200_000
        and all(len(p) == 2 and p[0] != p[1] and p[0] in ids and p[1] in ids for p in pairs)
        and 1 <= k <= 200
    )


def programmers_92342(n: int, info: list[int]) -> bool:
    return 1 <= n <= 10 and len(info) == 11 and min(info) >= 0 and sum(info) == n


def programmers_118666(survey: list[str], choices: list[int]) -> bool:
    kinds = {"RT", "TR", "FC", "CF", "MJ", "JM", "AN", "NA"}
    return (
        1 <= len(survey) == len(choices) <= 1000
        and all(s in kinds for s in survey)
        and all(1 <= c <= 7 for c in choices)
    )


def programmers_120810(num1: int, num2: int) -> bool:
    return 0 < num1 <= 100 and 0 < num2 <= 100


def programmers_120814(n: int) -> bool:
    return 1 <= n <= 100


def programmers_120826(my_string: str, letter: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z]{1,100}", my_string) and re.fullmatch(r"[A-Za-z]", letter))


def programmers_120830(n: int, k: int) -> bool:
    return 0 < n < 1000 and n // 10 <= k < 1000


def programmers_120838(letter: str) -> bool:
    codes = (
        ".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. "
        "--- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --.."
    )
    return 1 <= len(letter) <= 1000 and all(c in codes.split() for c in letter.split(" "))


def programmers_120862(numbers: list[int]) -> bool:
    return 2 <= len(numbers) <= 100 and all(-10_000 <= x <= 10_000 for x in numbers)


def programmers_120886(before: str, after: str) -> bool:
    return 0 < len(before) == len(after) < 1000 and bool(re.fullmatch(r"[a-z]+", before + after))


def programmers_120890(array: list[int], n: int) -> bool:
    return 1 <= len(array) <= 100 and all(1 <= x <= 100 for x in array) and 1 <= n <= 100


def programmers_150370(today: str, terms: list[str], privacies: list[str]) -> bool:
    def day(s: str) -> int:
        return (int(s[:4]) * 12 + int(s[5:7])) * 28 + int(s[8:10])

    date = r"20([01][0-9]|2[0-2])\.(0[1-9]|1[0-2])\.(0[1-9]|1[0-9]|2[0-8])"
    if not (
        re.fullmatch(date, today)
        and 1 <= len(terms) <= 20
        and 1 <= len(privacies) <= 100
        and all(re.fullmatch(r"[A-Z] ([1-9][0-9]?|100)", t) for t in terms)
        and all(re.fullmatch(date + " [A-Z]", p) for p in privacies)
    ):
        return False
    months = {t[0]: int(t[2:]) for t in terms}
    return (
        len(months) == len(terms)
        and all(p[-1] in months and day(p) <= day(today) for p in privacies)
        and any(day(p) + 28 * months[p[-1]] <= day(today) for p in privacies)
    )


def programmers_181906(my_string: str, is_prefix: str) -> bool:
    return all(re.fullmatch(r"[a-z]{1,100}", s) for s in (my_string, is_prefix))
