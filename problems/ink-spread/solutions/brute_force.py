"""Work out each cell's new amount on its own, from what it gives and what it gets."""

height, width, seconds = map(int, input().split())
sheet = [list(map(int, input().split())) for _ in range(height)]


def neighbours(r: int, c: int) -> list[tuple[int, int]]:
    around = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
    return [(y, x) for y, x in around if 0 <= y < height and 0 <= x < width and sheet[y][x] >= 0]


def takers(r: int, c: int) -> int:
    return sum(sheet[y][x] < sheet[r][c] for y, x in neighbours(r, c))


def next_amount(r: int, c: int, shares: list[list[int]]) -> int:
    given = takers(r, c) * shares[r][c]
    received = sum(shares[y][x] for y, x in neighbours(r, c) if sheet[y][x] > sheet[r][c])
    return sheet[r][c] - given + received if given or received else max(sheet[r][c] - 1, 0)


rows, columns = range(height), range(width)
for _ in range(seconds):
    shares = [[sheet[r][c] // (takers(r, c) + 1) for c in columns] for r in rows]
    sheet = [[-1 if sheet[r][c] < 0 else next_amount(r, c, shares) for c in columns] for r in rows]
for row in sheet:
    print(*row)
