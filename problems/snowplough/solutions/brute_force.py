"""The yard is a dictionary of cells, and every turn is spelled out."""

AHEAD = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
RIGHT_OF = {"up": "right", "right": "down", "down": "left", "left": "up"}
LEFT_OF = {"up": "left", "left": "down", "down": "right", "right": "up"}

height, _, capacity = map(int, input().split())
yard = {(r, c): cell for r in range(1, height + 1) for c, cell in enumerate(input(), 1)}
[here] = [place for place in yard if yard[place] == "P"]
facing, bucket, scoops = "up", 0, 0
for command in input():
    ahead = here[0] + AHEAD[facing][0], here[1] + AHEAD[facing][1]
    if command == "L":
        facing = LEFT_OF[facing]
    elif command == "R" or ahead not in yard or yard[ahead] == "#":
        facing = RIGHT_OF[facing]
    else:
        behind, here = here, ahead
        if yard[here] == "*":
            yard[here] = "."
            bucket, scoops = bucket + 1, scoops + 1
        if bucket == capacity:
            yard[behind], bucket = "#", 0
print(scoops, *here)
