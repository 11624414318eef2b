"""generator.py SEED SIZE [one-club | long-chain | many-leave]: print one input.

SIZE runs from 1 to 100.
"""

import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
players = max(random.randint(2, 3 + size // 3), 200_000 * size**7 // 100**7)
count = max(random.randint(4, 6 + 2 * size), 200_000 * size**6 // 100**6)


def random_request(verbs: list[str]) -> str:
    verb, player = random.choice(verbs), random.randint(1, players)
    return f"merge {player} {random.randint(1, players)}" if verb == "merge" else f"{verb} {player}"


requests = []
if shape == "one-club":
    order = random.sample(list(range(1, players + 1)), min(players, count * 9 // 10))
    for i in range(1, len(order)):
        pair = [order[i], order[random.randint(0, i - 1)]]
        random.shuffle(pair)
        requests.append(f"merge {pair[0]} {pair[1]}")
    verbs = ["ask", "ask", "leave"]
elif shape == "long-chain":
    # The last player's club loses a tie and shrinks to one member, again and again.
    for player in range(min(players - 1, count // 4), 0, -1):
        requests += [f"merge {players} {player}", f"leave {player}"]
    requests += [f"ask {players}"] * (count - len(requests))
    verbs = ["ask"]
elif shape == "many-leave":
    # The last player's club loses tie after tie, and no request shortens that player's path.
    helper = players - 1
    links = min(players - 3, count // 8)
    if links > 0:
        requests.append(f"merge {players} {links + 1}")
        for player in range(links, 0, -1):
            requests += [f"merge {player} {helper}", f"merge {player} {player + 1}"]
            requests += [f"leave {helper}", f"leave {player + 1}"]
        requests.append(f"ask {players}")
    verbs = ["leave"] * 30 + ["merge", "ask"]
else:
    verbs = ["merge"] * 4 + ["leave", "ask", "ask"]
while len(requests) < count - 1:
    requests.append(random_request(verbs))
if len(requests) < count:
    requests.append(random_request(["ask"]))
print(players, count)
print("\n".join(requests))
