"""List every cell where the frog can be after 1 move, 2 moves and so on."""

height, width = map(int, input().split())
marsh = {(r, c): sign for r in range(height) for c, sign in enumerate(input())}
ground = {cell for cell in marsh if marsh[cell] in ".SG"}
places = {cell for cell in marsh if marsh[cell] == "S"}
ways = ((0, 1), (0, -1), (1, 0), (-1, 0))
answer = -1
for moves in range(1, 2 * height * width + 1):  # A best route has no cell more than twice.
    if moves % 2 == 1:
        places = {(r + y, c + x) for r, c in places for y, x in ways}
    else:
        leaps = [((r + y, c + x), (r + 2 * y, c + 2 * x)) for r, c in places for y, x in ways]
        places = {end for middle, end in leaps if marsh.get(middle) != "#"}
    places &= ground
    if any(marsh[cell] == "G" for cell in places):
        answer = moves
        break
print(answer)
