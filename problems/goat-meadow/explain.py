"""Draw the meadow after each phase, as a replay for `judge explain`."""

import json

from solutions.reference import Meadow, read_test


def drawn(meadow: Meadow, move: str) -> dict[str, object]:
    goats = {goat.cell: f"{'^>v<'[goat.facing]}{goat.energy}" for goat in meadow.goats}
    rows: dict[int, str] = {}
    for cell, height in meadow.grass.items():
        rows[cell[0]] = rows.get(cell[0], "") + f"{height}{goats.get(cell, '')}".ljust(4) + " "
    return {"move": move, "lines": [row.rstrip() for row in rows.values()]}


steps, reports = [], []
for test in range(1, int(input()) + 1):
    meadow, days = read_test()
    steps.append(drawn(meadow, f"#{test} start"))
    for day in range(1, days + 1):
        for phase in meadow.phases:
            phase()
            steps.append(drawn(meadow, f"#{test} day {day} {phase.__name__}"))
    reports.append(" ".join(map(str, (f"#{test}", *meadow.report()))))
replay = {
    "summary": f"The answers are {', '.join(reports)}.",
    "steps": steps,
    "legend": "Each cell shows its grass. A goat follows that, as its facing and its energy: 2>10.",
    "colours": dict.fromkeys("^>v<", "yellow"),
}
print(json.dumps(replay))
