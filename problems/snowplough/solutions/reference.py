"""The direction is an index into a clockwise list, so that a turn is an addition."""

DIRECTIONS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # up, right, down, left


class Plough:
    def __init__(self, rows: list[str], capacity: int) -> None:
        self.yard, self.capacity = [list(row) for row in rows], capacity
        self.row, self.column = divmod("".join(rows).index("P"), len(rows[0]))
        self.facing = self.scoops = 0

    def obey(self, command: str) -> None:
        down, right = DIRECTIONS[self.facing]
        row, column = self.row + down, self.column + right
        if command == "L":
            self.facing = (self.facing + 3) % 4
        elif command == "R" or not self.is_open(row, column):
            self.facing = (self.facing + 1) % 4
        else:
            self.move_to(row, column)

    def is_open(self, row: int, column: int) -> bool:
        is_inside = 0 <= row < len(self.yard) and 0 <= column < len(self.yard[0])
        return is_inside and self.yard[row][column] != "#"

    def move_to(self, row: int, column: int) -> None:
        if self.yard[row][column] == "*":
            self.yard[row][column] = "."
            self.scoops += 1
            if self.scoops % self.capacity == 0:
                self.yard[self.row][self.column] = "#"
        self.row, self.column = row, column


def read_input() -> tuple[Plough, str]:
    height, _, capacity = map(int, input().split())
    return Plough([input() for _ in range(height)], capacity), input()


def main() -> None:
    plough, commands = read_input()
    for command in commands:
        plough.obey(command)
    print(plough.scoops, plough.row + 1, plough.column + 1)


if __name__ == "__main__":
    main()
