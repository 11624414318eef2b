"""Draw the yard after each command, as a replay for `judge explain`."""

import json

from solutions.reference import Plough, read_input


def drawn(plough: Plough, move: str) -> dict[str, object]:
    cells = [[cell.replace("P", ".") for cell in row] for row in plough.yard]
    cells[plough.row][plough.column] = "^>v<"[plough.facing]
    return {"move": move, "lines": [*map(" ".join, cells), f"scoops: {plough.scoops}"]}


plough, commands = read_input()
steps = [drawn(plough, "start")]
for command in commands:
    plough.obey(command)
    steps.append(drawn(plough, command))
place = f"row {plough.row + 1}, column {plough.column + 1}"
replay = {
    "summary": f"The plough ends at {place}. Scoops taken: {plough.scoops}.",
    "steps": steps,
    "legend": "^ > v < the plough, * snow, # a heap",
    "colours": dict.fromkeys("^>v<", "yellow") | {"*": "cyan"},
}
print(json.dumps(replay))
